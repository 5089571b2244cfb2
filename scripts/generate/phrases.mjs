/**
 * The id of every built-in message for the operator, grouped for the reference. Many ids reach `localize`
 * through a table or an error, so they cannot be extracted. Tests compare this list with the source and with pages.
 */
export const PHRASES = Object.fromEntries(
  Object.entries({
    'Readings and instruments': `
      No data | Bad value | Uncertain | Stale | Stale {age} | Not loaded | Browser too old | Over range | Under range
      Low alarm | Low warning | High warning | High alarm | {n} s | {n} min | {n} h | {n} d
      N | E | S | W | On | Off | Running | Stopped | Open | Closed | Flowing | No flow
      Open (contact) | Closed (contact)
      Good | Failure | Function check | Out of specification | Maintenance required`,
    'Process symbols': `
      Straight | Branch | Crossed | Live | Dead | Mode | Interlock | Interlocked`,
    'Trends and video': `
      Pause | Paused | Go live | Zoom in | Zoom out | Loading | History not loaded
      Plot. Arrow keys pan, plus and minus zoom, and Shift with an arrow moves the cursor.
      Video | No video | Ended | Stalled {age}`,
    Charts: `
      Partial | In progress | Data for {percent} of the time | Negative value | Several changes
      Name | Value | Period | Share | Cumulative share | Total | Target | Status | Start time | End time | Duration
      Operating point | {n} earlier rows are left out. | Chart. Arrow keys read the values.`,
    'Tables and tiles': `
      Table | Name | Value | Status | Time | Only abnormal | Sort again | Rows: {n} | Rows: {n} of {total}
      The rows have just moved. Touch again. | Target {value} | On target | Above target | Below target
      {change} in {age} | {change} against {value} | Overdue`,
    '3D': `
      3D view interrupted | No 3D view: this browser has no WebGL
      3D view. Arrow keys turn it, with Shift they move it, plus and minus zoom, and Home resets it.`,
    Sound: `
      Sound is blocked. Click or tap to turn it on.`,
    Views: 'Close | Open {label}',
    Controls: `
      Sending | Sending {value} | Sent | Nothing confirms it | Confirmed | Not confirmed | Not sent | Set to {value} | For {tag}
      Is {value} | Was {value} | Now {value} | Cancel | Confirm | Hold to confirm | Not sent: hold it longer
      Released: held too long | Release not confirmed. It may still be on | It is off
      Set up wrongly | Permission unknown | Setting unknown | Out of range | Not permitted now
      Locked: needs level {level} | Give this a value. | There is no value to step from. Press Home or End.
      Increase | Increase {label} | Decrease | Decrease {label} | Keypad | Enter | Backspace | Change sign
      Keyboard | Shift key | Caps lock | Space bar | Move left | Move right
      From {low} to {high} | At least {low} | At most {high} | Type a number. | {text} is not a number.
      Write {one} or {other}. | Write it as {format}. | Use fewer decimals, as in {value}. | The nearest step is {value}.`,
    'Why a command was not sent': `
      It is disabled. | It was interrupted. | Press Enter to send. | There is no value to step from.
      There is no good value to write. | There is no value to write. | There is no tag {tag}.
      The tag {tag} is read-only. | {value} is outside the limits. | The tag is not connected.
      The page was too busy to send it in time. | The page was being left. | The state has just changed.
      The press began on another element. | The next step is outside the limits.
      The number is too large to be sent exactly. | The browser is too old. | Opening an address sends no command.
      The source is read-only. | The source is offline. | The source is not connected yet.
      The device is offline. | The device has given no sign of life yet.
      The link is not answering. | A release came before it had left. | The server answers no pings.
      The broker refused a command to {topic}: {cause}. | The server refuses: {cause}
      The device has no metric {name}. | The metric's datatype can't hold {value}.
      The state {name} cannot be written. | The command's text cannot hold {character}.
      Only a whole number from 0 up can be written in radix {radix}.`,
    Recipes: `
      To send: {value} | Acts at once | Not part of the recipe | The recipe has not loaded.
      Load | Save | Discard | Review | Review again | Send | Changes to send: {n} | No changes to send
      Parameter | Old value | New value | Unchanged
      Check these values. They are sent as one message. | Check these values. Each is sent as its own command.
      Changed during the review: {names} | Nothing is sent while a value is refused.
      Left out, since the control or its device has changed: {names} | Another value of the message was refused.
      Nothing was sent | Sending: {n} of {total} confirmed | Sent, but only {n} of {total} can be confirmed
      Download complete: {n} of {total} confirmed | Download incomplete: {n} of {total} confirmed
      File loaded | File not loaded | Not saved. There is no good value for: {names}
      In the file, but not in this recipe: {names} | The file has no value for: {names}
      The file is too large. | The file is not UTF-8 text. Save it as "CSV UTF-8". | The file has no value for this recipe.
      The file has no header with the columns "name" and "value". | The file has more than one column "value".
      The file has version {version}, which needs a newer page.
      The cells do not fit the header. Check the quotes and separators.
      Line {line}, {name}: {reason} | Line {line} has the same name. | The control does not take {text}.
      {value} is below the limit of {limit}. | {value} is above the limit of {limit}. | The unit must be {expected}, not {unit}.`,
    Faceplates: `
      Operate | Start | Stop | Reset | Open valve | Close valve | Run hours | Motor current | Speed | Position
      Process value | Setpoint | Output | Manual output | Tuning | Gain | Integral time | Integral gain | Derivative time | Derivative gain
      Locked in mode {mode} | Locked: the mode is unknown | Interlocks | Permissives | OK | Tripped | Not met
      Interlocked: {name} | Not met: {name} | Not known: {name} | No interlock or permissive blocks
      First out | First out: {name} | First seen here: {name}, {time} | First out: this screen did not see the order`,
    Links: `
      Connecting | Online | Degraded | Offline | since {time} | Dismiss | Dismiss all | There is no source | There is no source {name}
      A tag list has not loaded.
      The broker cannot be reached. | The server cannot be reached. | The connection was lost.
      The server has stopped answering. | The server is slow to answer. | The server did not answer. | The server ended the stream.
      The credentials callback did not answer. | The credentials callback failed.
      The broker refused the connection: {cause}. | The broker closed the connection.
      The broker closed the connection: {cause}. | The server closed the connection: {cause}.
      {topic}: The broker refused the subscription. | {topic}: The broker refused the subscription: {cause}.
      The broker refused the subscription. | The broker refused the subscription: {cause}.
      {topic}: {reason} | {topic}: The server refuses: {cause}
      The server sends no event stream. | The server answers with status {status}.
      The server has told this page not to connect again (status 204).
      The broker refused the connection: {cause}. Check client-id-prefix and keepalive against its rules.
      a Sparkplug message is larger than 16 MB, and was not read.
      The server sent a message larger than 1 MB. | A message was lost: {reason} | {reason} (And {n} more.)
      a message is larger than 1 MB, and was not read. | The device at {topic} is offline: {reason}
      The device at {topic} has given no sign of life yet. | its status is {status}. | its heartbeat has stopped.
      it has sent its death certificate. | its node has sent its death certificate. | its node has restarted.
      it was not born again with its node. | a message of it was missed.
      it sent something that is no Sparkplug B payload.`,
    Alarms: `
      Alarms | Alarm | Priority | Raised | State | Actions | Show | Filter | Current | All | New
      Critical | High | Medium | Low | {priority} priority | {limit} at {value} | and {n} more
      Unacknowledged | Returned | Acknowledged | Shelved | Suppressed | Out of service | Normal | Removed
      Cannot be checked | Acknowledge | Acknowledge page | Acknowledging… | Shelve | Unshelve | Shelve for
      Sort by | Sort in {n} new | No alarms | No alarms are declared | {n} active | {n} unacknowledged | {n} shelved
      {n} suppressed | {n} out of service | {n} cannot be checked | here, until {time} | local
      unacknowledged | acknowledged | shelved | suppressed | out of service | unshelved | shelved for {age}
      it cannot be shelved | The alarms have just moved. Touch again. | There is nothing to acknowledge.
      It is acknowledged at the PLC only. | No alarm in view needs acknowledging. | Read`,
  }).map(([heading, text]) => [heading, text.trim().split(/\s*[|\n]\s*/)]),
);
