/** One report from a mouse, a finger or a pen, in scene units. */
export interface Sample {
  /** `leave` is a pointer that has gone from the scene with no button down. */
  phase: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  pointerId: number;
  pointerType: string;
  x: number;
  y: number;
}

/** The fields in the detail of every pointer event. */
export interface PointerDetail {
  readonly pointerId: number;
  readonly pointerType: string;
  /** In the scene's coordinates. */
  readonly x: number;
  readonly y: number;
  /** In the coordinates of the event's node. */
  readonly localX: number;
  readonly localY: number;
  /** The display that the input came from. */
  readonly displayId: string;
  /** Only for a 3D node. */
  readonly localZ?: number;
}
