// Paints the board's drawing on a canvas, shape by shape. The page's security policy lets no SVG be loaded as an image.

const SIDE = 1200;
/** For the lines that have one width on any screen. */
const PIXELS_PER_HAIRLINE = 2;
/** Browsers draw tiny fonts badly, however they are scaled. */
const TEXT_SCALE = 100;

/** @param {Element} element @param {string} name */
const numberOf = (element, name, fallback = 0) => Number(element.getAttribute(name) ?? fallback);

/** @param {Element} shape */
function outlineOf(shape) {
  const points = shape.getAttribute('points');
  const outline = new Path2D(points ? `M${points}` : (shape.getAttribute('d') ?? ''));
  if (shape.matches('rect')) outline.rect(0, 0, numberOf(shape, 'width'), numberOf(shape, 'height'));
  if (shape.matches('circle'))
    outline.arc(numberOf(shape, 'cx'), numberOf(shape, 'cy'), numberOf(shape, 'r'), 0, 2 * Math.PI);
  return outline;
}

/** @param {CanvasRenderingContext2D} pen @param {SVGGraphicsElement} shape @param {Element} source A radialGradient. */
function gradientOf(pen, shape, source) {
  const { x, y, width } = shape.getBBox();
  const [across, down, radius] = ['cx', 'cy', 'r'].map((name) => width * numberOf(source, name, 0.5));
  const gradient = pen.createRadialGradient(x + across, y + down, 0, x + across, y + down, radius);
  for (const stop of source.children) {
    const { stopColor, stopOpacity } = getComputedStyle(stop);
    gradient.addColorStop(numberOf(stop, 'offset'), stopColor.replace(')', `, ${stopOpacity})`));
  }
  return gradient;
}

/** @param {CanvasRenderingContext2D} pen In the shape's own units. @param {SVGGraphicsElement} shape */
function paint(pen, shape) {
  const style = getComputedStyle(shape);
  const source = document.getElementById(/#([\w-]+)/.exec(shape.getAttribute('fill') ?? '')?.[1] ?? '');
  pen.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
  pen.fillStyle = source ? gradientOf(pen, shape, source) : style.fill;
  if (shape.matches('text')) {
    pen.translate(numberOf(shape, 'x'), numberOf(shape, 'y') + numberOf(shape, 'dy'));
    pen.scale(1 / TEXT_SCALE, 1 / TEXT_SCALE);
    pen.font = `${style.fontWeight} ${TEXT_SCALE * numberOf(shape, 'font-size')}px ${style.fontFamily}`;
    return pen.fillText(shape.textContent ?? '', 0, 0);
  }
  if (style.fill !== 'none') pen.fill(outlineOf(shape));
  if (style.stroke === 'none') return;
  const isHairline = style.getPropertyValue('vector-effect') === 'non-scaling-stroke';
  pen.lineWidth = parseFloat(style.strokeWidth) * (isHairline ? PIXELS_PER_HAIRLINE / pen.getTransform().a : 1);
  pen.strokeStyle = style.stroke;
  pen.stroke(outlineOf(shape));
}

/** @param {SVGSVGElement} drawing One that is in sight. @returns {Promise<Blob>} A PNG. */
export function photograph(drawing) {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const { x, y, width } = drawing.viewBox.baseVal;
  const matrixOf = (/** @type {SVGGraphicsElement} */ shape) => DOMMatrix.fromMatrix(shape.getScreenCTM() ?? undefined);
  const fromScreen = new DOMMatrix()
    .scale(SIDE / width)
    .translate(-x, -y)
    .multiply(matrixOf(drawing).inverse());
  Object.assign(pen, { textAlign: 'center', lineCap: 'round', fillStyle: getComputedStyle(drawing).backgroundColor });
  pen.fillRect(0, 0, SIDE, SIDE);
  for (const shape of drawing.querySelectorAll(':not(g, .ghost, .aim, .aimed)')) {
    if (!(shape instanceof SVGGraphicsElement)) continue;
    pen.setTransform(fromScreen.multiply(matrixOf(shape)));
    paint(pen, shape);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob)));
}
