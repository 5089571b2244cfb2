import 'cgi-elements';
import { useState } from 'react';

export function App() {
  const [speed, setSpeed] = useState<number | null>(40);
  const [running, setRunning] = useState(true);
  const [pumps, setPumps] = useState(['P1', 'P2', 'P3']);
  const [shown, setShown] = useState(true);

  return (
    <main>
      {/* An instrument gives itself ARIA attributes, which the server has not written. */}
      <cgi-gauge label="Speed" value={speed} unit="%" high-alarm={90} suppressHydrationWarning />
      <cgi-slider
        label="Setpoint"
        value={speed}
        onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        disabled={!running}
      />
      <cgi-lamp label="Pump" value={String(running)} suppressHydrationWarning />
      {shown && (
        <cgi-scene width={300} height={100} label="Pumps">
          {pumps.map((name, index) => (
            <cgi-node
              key={name}
              id={name}
              x={50 + 100 * index}
              y={50}
              label={name}
              touchable={running}
            >
              <cgi-circle r={30} fill="var(--cgi-track)" />
              <cgi-text y={5} text-anchor="middle">
                {name}
              </cgi-text>
              <cgi-path d="M-4-30 0-42 4-30Z">
                <cgi-behavior
                  type="bind"
                  value={speed}
                  from="0 100"
                  to="-90 90"
                  property="rotation"
                />
              </cgi-path>
            </cgi-node>
          ))}
        </cgi-scene>
      )}
      <p>
        <button onClick={() => setRunning(!running)}>Start or stop</button>
        <button onClick={() => setPumps(pumps.toReversed())}>Reverse</button>
        <button onClick={() => setShown(!shown)}>Show or hide</button>
        <button onClick={() => setSpeed(null)}>Lose the signal</button>
      </p>
    </main>
  );
}
