import { behaviorStories, element, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-resource', (subject) =>
    scene(
      lamp(
        element(
          'cgi-image href="data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22 width=%221%22 height=%221%22/%3E"',
        ),
        on('resource', subject(), light),
      ),
    ),
  ),
  title: 'Behaviors/Conditions/check-resource',
};

export const Loaded = { args: { phase: 'loaded' } };
