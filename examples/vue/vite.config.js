import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('cgi-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
