/** Tells by the name that WebGL gives its renderer. */
export function isSoftwareRenderer(gpuName: string): boolean {
  return /llvmpipe|softpipe|swiftshader|basic render/i.test(gpuName);
}
