// What stories share. An entry of its own, so that none of it reaches the apps.
export * from './brand-colours';
export * from './decorators';
export * from './phrases';
export * from './samples';
