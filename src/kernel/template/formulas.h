/* Every table that a gate can have, with a shortest formula for it in &, |, ^ and & ~. */

/* clang-format off */
#define EACH_GATE(X) \
    X(0x00, (vec){0})                           X(0x02, c & ~(a | b)) \
    X(0x04, b & ~(a | c))                       X(0x06, (b ^ c) & ~a) \
    X(0x08, b & (c & ~a))                       X(0x0A, c & ~a) \
    X(0x0C, b & ~a)                             X(0x0E, (b | c) & ~a) \
    X(0x10, a & ~(b | c))                       X(0x12, (a ^ c) & ~b) \
    X(0x14, (a ^ b) & ~c)                       X(0x16, a ^ (b ^ (c & ~(a & b)))) \
    X(0x18, (a ^ b) & (a ^ c))                  X(0x1A, a ^ (c | (a & b))) \
    X(0x1C, a ^ (b | (a & c)))                  X(0x1E, a ^ (b | c)) \
    X(0x20, a & (c & ~b))                       X(0x22, c & ~b) \
    X(0x24, (a ^ b) & ~(a ^ c))                 X(0x26, b ^ (c | (a & b))) \
    X(0x28, c & (a ^ b))                        X(0x2A, c & ~(a & b)) \
    X(0x2C, a ^ (b | (a & ~c)))                 X(0x2E, a ^ (b | (a ^ c))) \
    X(0x30, a & ~b)                             X(0x32, (a | c) & ~b) \
    X(0x34, a ^ (b & ~(c & ~a)))                X(0x36, b ^ (a | c)) \
    X(0x38, a ^ (b & (a | c)))                  X(0x3A, b ^ (a | (b ^ c))) \
    X(0x3C, a ^ b)                              X(0x3E, a ^ (b | (c & ~a))) \
    X(0x40, a & (b & ~c))                       X(0x42, (a ^ c) & ~(a ^ b)) \
    X(0x44, b & ~c)                             X(0x46, b ^ (c & ~(a & ~b))) \
    X(0x48, b & (a ^ c))                        X(0x4A, a ^ (c | (a & ~b))) \
    X(0x4C, b & ~(a & c))                       X(0x4E, a ^ (c | (a ^ b))) \
    X(0x50, a & ~c)                             X(0x52, a ^ (c & ~(b & ~a))) \
    X(0x54, (a | b) & ~c)                       X(0x56, c ^ (a | b)) \
    X(0x58, a ^ (c & (a | b)))                  X(0x5A, a ^ c) \
    X(0x5C, b ^ (a & ~(b ^ c)))                 X(0x5E, a ^ (c | (b & ~a))) \
    X(0x60, a & (b ^ c))                        X(0x62, b ^ (c | (b & ~a))) \
    X(0x64, b ^ (c & (a | b)))                  X(0x66, b ^ c) \
    X(0x68, a ^ (b ^ ((a | b) & ~c)))           X(0x6A, c ^ (a & b)) \
    X(0x6C, b ^ (a & c))                        X(0x6E, b ^ (c & ~(b & ~a))) \
    X(0x70, a & ~(b & c))                       X(0x72, a ^ (c & ~(a ^ b))) \
    X(0x74, a ^ (b & ~(a ^ c)))                 X(0x76, b ^ (c | (a & ~b))) \
    X(0x78, a ^ (b & c))                        X(0x7A, a ^ (c & ~(a & ~b))) \
    X(0x7C, a ^ (b & ~(a & ~c)))                X(0x7E, (a ^ b) | (a ^ c)) \
    X(0x80, a & (b & c))                        X(0x82, c & ~(a ^ b)) \
    X(0x84, b & ~(a ^ c))                       X(0x86, a ^ (b ^ (c | (a & ~b)))) \
    X(0x88, b & c)                              X(0x8A, c & ~(a & ~b)) \
    X(0x8C, b & ~(a & ~c))                      X(0x8E, a ^ ((a ^ b) | (a ^ c))) \
    X(0x90, a & ~(b ^ c))                       X(0x92, a ^ (b ^ (c | (b & ~a)))) \
    X(0x94, a ^ (b ^ (c & (a | b))))            X(0x96, a ^ (b ^ c)) \
    X(0x98, b ^ ((a | b) & ~c))                 X(0x9A, c ^ (a & ~b)) \
    X(0x9C, b ^ (a & ~c))                       X(0x9E, a ^ (b ^ (c & ~(b & ~a)))) \
    X(0xA0, a & c)                              X(0xA2, c & ~(b & ~a)) \
    X(0xA4, a ^ ((a | b) & ~c))                 X(0xA6, c ^ (b & ~a)) \
    X(0xA8, c & (a | b))                        X(0xAA, c) \
    X(0xAC, b ^ (a & (b ^ c)))                  X(0xAE, c | (b & ~a)) \
    X(0xB0, a & ~(b & ~c))                      X(0xB2, a ^ ((a ^ c) & ~(a ^ b))) \
    X(0xB4, a ^ (b & ~c))                       X(0xB6, a ^ (b ^ (c & ~(a & ~b)))) \
    X(0xB8, a ^ (b & (a ^ c)))                  X(0xBA, c | (a & ~b)) \
    X(0xBC, a ^ (b & ~(a & c)))                 X(0xBE, c | (a ^ b)) \
    X(0xC0, a & b)                              X(0xC2, a ^ ((a | c) & ~b)) \
    X(0xC4, b & ~(c & ~a))                      X(0xC6, b ^ (c & ~a)) \
    X(0xC8, b & (a | c))                        X(0xCA, b ^ ((b ^ c) & ~a)) \
    X(0xCC, b)                                  X(0xCE, b | (c & ~a)) \
    X(0xD0, a & ~(c & ~b))                      X(0xD2, a ^ (c & ~b)) \
    X(0xD4, a ^ ((a ^ b) & ~(a ^ c)))           X(0xD6, a ^ (b ^ (c | (a & b)))) \
    X(0xD8, a ^ (c & (a ^ b)))                  X(0xDA, a ^ (c & ~(a & b))) \
    X(0xDC, b | (a & ~c))                       X(0xDE, b | (a ^ c)) \
    X(0xE0, a & (b | c))                        X(0xE2, a ^ ((a ^ c) & ~b)) \
    X(0xE4, a ^ ((a ^ b) & ~c))                 X(0xE6, b ^ (c & ~(a & b))) \
    X(0xE8, a ^ ((a ^ b) & (a ^ c)))            X(0xEA, c | (a & b)) \
    X(0xEC, b | (a & c))                        X(0xEE, b | c) \
    X(0xF0, a)                                  X(0xF2, a | (c & ~b)) \
    X(0xF4, a | (b & ~c))                       X(0xF6, a | (b ^ c)) \
    X(0xF8, a | (b & c))                        X(0xFA, a | c) \
    X(0xFC, a | b)                              X(0xFE, a | (b | c))
/* clang-format on */
