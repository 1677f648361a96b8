#include "client/files/libraries.hpp"

#include "client/files/encoding.hpp"
#include "common/record/renlib.hpp"
#include "proto/text.hpp"

namespace gomoku::files {

record::Reading read_library(std::string_view bytes, const record::ReadOptions& options) {
    std::string all_texts;  // One of them alone is too short to tell the encoding by.
    const auto gather = [&all_texts](std::string_view text) {
        all_texts.append(text).push_back('\n');
        return std::string(text);
    };
    record::Reading reading = record::read_renlib(bytes, gather, options);
    if (!options.encoding && proto::is_utf8(all_texts)) return reading;

    const auto decoded = decode(all_texts, options.encoding);
    if (!decoded) return {.errors = {record::note_at(0, record::phrase("its texts are not in the given encoding"))}};
    const auto to_utf8 = [&](std::string_view text) {
        return decode(text, decoded->encoding).value_or(Decoded{}).text;
    };
    reading = {};
    reading = record::read_renlib(bytes, to_utf8, options);
    reading.encoding = decoded->encoding;
    if (decoded->guess) reading.warnings.insert(reading.warnings.begin(), record::note_at(0, decoded->guess->phrase));
    return reading;
}

record::Written write_library(const record::Record& record, const record::Tree& tree, const std::string& encoding) {
    // A library's texts end at a zero byte, which rules out the likes of UTF-16 even where these texts have none.
    if (convert("A", "UTF-8", encoding).value().text != "A") return write_library(record, tree, "UTF-8");

    bool do_all_fit = true;
    bool has_utf8 = false;
    const auto from_utf8 = [&](std::string_view text) {
        Converted converted = convert(text, "UTF-8", encoding).value();
        do_all_fit = do_all_fit && converted.bad_bytes == 0 && converted.text.find('\0') == std::string::npos;
        has_utf8 = has_utf8 || (converted.text == text && proto::code_points(text).size() < text.size());
        return std::move(converted.text);
    };
    record::Written written = record::write_renlib(record, tree, from_utf8);
    if (!do_all_fit && encoding != "UTF-8") return write_library(record, tree, "UTF-8");
    if (has_utf8 && !written.error)
        written.warn(record::phrase("its texts are in UTF-8, which RenLib itself may show wrongly"));
    return written;
}

}  // namespace gomoku::files
