"""Reads our PNG, GIF and SVG files back, with no help from the libraries that wrote them.

A picture is a list of rows, and a row is a list of colours such as "5eead4".
"""
import re
import struct
import zlib
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"


def colours(data):
    return [data[i:i + 3].hex() for i in range(0, len(data), 3)]


def paeth(left, above, corner):
    return min((left, above, corner), key=lambda value: abs(left + above - corner - value))


PREDICTORS = [lambda *_: 0, lambda left, *_: left, lambda _, above, __: above,
              lambda left, above, _: (left + above) // 2, paeth]


def unfilter(kind, row, above, depth):
    out = bytearray(depth)
    for i, byte in enumerate(row):
        out.append((byte + PREDICTORS[kind](out[i], above[i + depth], above[i])) % 256)
    return out


def read_png(path):
    data, chunks, at = path.read_bytes(), {}, 8
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        chunks[kind] = chunks.get(kind, b"") + data[at + 8:at + 8 + length]
        at += length + 12
    assert b"IEND" in chunks
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    palette = colours(chunks.get(b"PLTE", b""))
    depth = 1 if palette else 3
    stream, pitch = zlib.decompress(chunks[b"IDAT"]), width * depth + 1
    rows, row = [], bytes(pitch + depth)
    for start in range(0, height * pitch, pitch):
        row = unfilter(stream[start], stream[start + 1:start + pitch], row, depth)
        rows.append([palette[index] for index in row[1:]] if palette else colours(row[depth:]))
    return rows


def expand_lzw(data, root_bits):
    clear = 1 << root_bits
    roots = [bytes([value]) for value in range(clear)] + [b"", b""]
    out, table, last, at = bytearray(), list(roots), b"", 0
    while True:
        assert at < 8 * len(data), "the end code is missing"
        bits = min(12, len(table).bit_length())
        code = int.from_bytes(data[at // 8:at // 8 + 3], "little") >> at % 8 & (1 << bits) - 1
        at += bits
        if code == clear + 1:
            return out
        if code == clear:
            table, last = list(roots), b""
            continue
        entry = table[code] if code < len(table) else last + last[:1]
        if last:
            table.append(last + entry[:1])
        out += entry
        last = entry


def read_blocks(data, at):
    body = b""
    while data[at]:
        body += data[at + 1:at + 1 + data[at]]
        at += data[at] + 1
    return body, at + 1


class Gif:
    """Has .frames as a viewer shows them, their .delays in hundredths, and whether it .loops."""

    def __init__(self, path):
        data = path.read_bytes()
        assert data[:6] == b"GIF89a"
        width, height, flags = struct.unpack_from("<HHB", data, 6)
        at = 13 + (6 << (flags & 7))
        self._palette = colours(data[13:at])
        self._screen = [[None] * width] * height
        self.frames, self.delays, self.loops = [], [], False
        while data[at:] != b";":
            read = self._read_extension if data[at] == ord("!") else self._read_frame
            at = read(data, at + 1)

    def _read_extension(self, data, at):
        body, end = read_blocks(data, at + 1)
        self.loops |= body == b"NETSCAPE2.0\1\0\0"
        if data[at] == 0xF9:
            flags, delay, self._transparent = struct.unpack("<BHB", body)
            assert flags == 0b101, "frames stay in place, and have a transparent colour"
            self.delays.append(delay)
        return end

    def _read_frame(self, data, at):
        left, top, width, height, _, root_bits = struct.unpack_from("<4H2B", data, at)
        body, end = read_blocks(data, at + 10)
        indices = expand_lzw(body, root_bits)
        assert (left, width, len(indices)) == (0, len(self._screen[0]), width * height)
        for y in range(height):
            self._screen[top + y] = [
                old if index == self._transparent else self._palette[index]
                for old, index in zip(self._screen[top + y], indices[y * width:(y + 1) * width])]
        self.frames.append(list(self._screen))
        return end


def read_svg(path):
    """Paints the rectangles of which `life render` makes an SVG."""
    root = ElementTree.parse(path).getroot()
    background = root.find(SVG + "rect").get("fill")[1:]
    rows = [[background] * int(root.get("width")) for _ in range(int(root.get("height")))]
    for shape in root.iter(SVG + "path"):
        for rectangle in re.findall(r"M(\d+) (\d+)h(\d+)v(\d+)", shape.get("d")):
            x, y, width, height = map(int, rectangle)
            for row in rows[y:y + height]:
                row[x:x + width] = [shape.get("fill")[1:]] * width
    return rows
