declare module 'virtual:diagram' {
  const layout: import('./geometry.ts').Layout;
  export default layout;
}
