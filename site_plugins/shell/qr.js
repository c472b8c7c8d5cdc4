// QR codes for shared characters. The library loads only when one is shown.
import { address, build } from "./site.js";

export async function drawCodes(body) {
  for (const canvas of body.querySelectorAll("canvas[data-qr]")) {
    const { encode } = await import(address(build.qr));
    const { size, data } = encode(canvas.dataset.qr, { border: 4 });
    canvas.width = canvas.height = size;
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, size, size);
    pen.fillStyle = "#000";
    for (const [y, row] of data.entries()) {
      for (const [x, dark] of row.entries()) if (dark) pen.fillRect(x, y, 1, 1);
    }
  }
}
