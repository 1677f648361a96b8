#include "server/core/people/qr_code.hpp"

#include <memory>

#include <qrencode.h>

namespace gomoku::server {

proto::QrCode draw_qr_code(const std::string& text) {
    constexpr int smallest_version_that_fits = 0;
    const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
    const std::unique_ptr<QRcode, void (*)(QRcode*)> symbol(
        QRcode_encodeData(static_cast<int>(text.size()), bytes, smallest_version_that_fits, QR_ECLEVEL_M), QRcode_free);
    if (!symbol) throw std::bad_alloc();  // Text of this length always fits.

    proto::QrCode qr{.text = text};
    for (int y = 0; y < symbol->width; ++y) {
        std::string& row = qr.rows.emplace_back();
        // The low bit of each byte is the module's colour.
        for (int x = 0; x < symbol->width; ++x) row += symbol->data[y * symbol->width + x] % 2 == 1 ? '1' : '0';
    }
    return qr;
}

}  // namespace gomoku::server
