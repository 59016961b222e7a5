/** Compiled by build/vite/validators.ts. It takes `{ FORMAT: value }`, and stops at one error. */
declare module 'virtual:validators' {
  const validate: { (data: object): boolean; errors?: { instancePath: string }[] | null };
  export default validate;
}
