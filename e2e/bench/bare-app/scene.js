/* global document, requestAnimationFrame */
const QUAD_COUNT = 200;

const VERTEX_SHADER = `#version 300 es
uniform float seconds;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  float fall = fract(float(gl_InstanceID) * 0.618 + seconds * 0.5);
  vec2 place = vec2(float(gl_InstanceID % 8) * 0.08 - 0.9, 1.0 - 2.0 * fall);
  gl_Position = vec4(place + corner * vec2(0.07, 0.025), 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
out lowp vec4 colour;
void main() {
  colour = vec4(1.0);
}`;

// The attributes of the cabinet's own canvas.
const gl = document.querySelector('canvas').getContext('webgl2', {
  alpha: false,
  depth: false,
  stencil: false,
  antialias: false,
  powerPreference: 'high-performance',
});

function compile(type, source) {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  return shader;
}

const program = gl.createProgram();
gl.attachShader(program, compile(gl.VERTEX_SHADER, VERTEX_SHADER));
gl.attachShader(program, compile(gl.FRAGMENT_SHADER, FRAGMENT_SHADER));
gl.linkProgram(program);
if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error('The shaders do not link');
gl.useProgram(program);
const seconds = gl.getUniformLocation(program, 'seconds');

globalThis.frameStampsMs = [];

function draw(stampMs) {
  globalThis.frameStampsMs.push(stampMs);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.uniform1f(seconds, stampMs / 1000);
  gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, QUAD_COUNT);
  requestAnimationFrame(draw);
}
requestAnimationFrame(draw);
