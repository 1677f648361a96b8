#include "server/core/study/record_handlers.hpp"

#include <nlohmann/json.hpp>
#include <sodium.h>

#include "client/files/files.hpp"
#include "client/files/gzip.hpp"
#include "server/core/study/chapters.hpp"
#include "server/core/study/embedded.hpp"

namespace gomoku::server {
namespace {

using record::phrase;

constexpr std::size_t most_warnings = 20;

std::string in_chinese(std::string_view english) {
    static const auto sections = nlohmann::json::parse(embedded::chinese);
    for (const auto& section : sections) {
        if (const auto found = section.find(english); found != section.end()) return found->get<std::string>();
    }
    return std::string(english);
}

std::string put_into_words(const record::Note& note, const std::string& language) {
    const record::Phrase words =
        note.line > 0 ? phrase("line {line}: {text}", {{"line", note.line}, {"text", note.phrase}}) : note.phrase;
    return language == "zh-CN" ? words.translated(in_chinese) : words.english();
}

void read_record(const request::ReadRecord& request, const std::string& bytes, Ledger& ledger) {
    const auto refusal = [&](const record::Note& note) {
        return Refused(proto::ErrorCode::bad_request, put_into_words(note, request.language), "record");
    };
    // What is packed could be a thousand times the limit.
    if (files::is_gzip(bytes)) throw refusal(record::note_at(0, phrase("it is packed; unpack it first")));
    record::Reading reading = files::read_bytes(bytes, {.rule = request.rule});
    if (reading.games.empty()) throw refusal(reading.errors.front());

    std::vector<record::Note> notes = std::move(reading.errors);
    std::ranges::move(reading.warnings, std::back_inserter(notes));
    if (reading.games.size() > proto::max_chapters) {
        reading.games.resize(proto::max_chapters);
        notes.insert(notes.begin(), record::note_at(0, phrase("only the first {count} games are opened",
                                                              {{"count", proto::max_chapters}})));
    }
    proto::Chapters chapters;
    for (const record::ReadGame& game : reading.games) chapters.chapters.push_back(chapter_of(game, notes));
    proto::RecordRead message{proto::encode_body(chapters)};
    if (message.content.size() > proto::max_upload_bytes)
        throw refusal(record::note_at(0, phrase("it has too many moves for the page; the desktop client opens it")));
    notes.resize(std::min(notes.size(), most_warnings));
    for (const record::Note& note : notes) message.warnings.push_back(put_into_words(note, request.language));
    ledger.result.message = std::move(message);
}

void write_record(const std::string& upload, Ledger& ledger) {
    proto::RecordWritten message;
    for (const proto::Chapter& chapter : chapters_in(upload).chapters) {
        const record::Record record{.rules = {.rule = chapter.start.rule, .size = chapter.start.size},
                                    .event = chapter.title.value_or("")};
        message.sgf += files::write(record, tree_of(chapter), files::Format::sgf).text;
    }
    ledger.result.message = std::move(message);
}

}  // namespace

proto::Chapters chapters_in(const std::string& upload) {
    auto decoded = proto::decode_chapters(upload);
    if (const auto* fault = std::get_if<proto::MalformedMessage>(&decoded))
        throw Refused(proto::ErrorCode::bad_request, fault->cause);
    return std::get<proto::Chapters>(std::move(decoded));
}

Verdict Handler<request::Upload>::serve() const {
    std::vector<unsigned char> bytes(request.data.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), request.data.data(), request.data.size(), nullptr, &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0)
        return proto::Error{proto::ErrorCode::bad_request, "data must be base 64"};
    if ((request.continues ? caller.upload.size() : 0) + size > proto::max_upload_bytes)
        return proto::Error{proto::ErrorCode::bad_request, "an upload may have 256 KiB", "too_large"};
    if (!request.continues) caller.upload.clear();
    caller.upload.append(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(size));
    return std::nullopt;
}

Errand Handler<request::ReadRecord>::errand() const {
    return {Lane::pairing, std::bind_front(read_record, request, take_upload(*this))};
}

Errand Handler<request::WriteRecord>::errand() const {
    return {Lane::pairing, std::bind_front(write_record, take_upload(*this))};
}

}  // namespace gomoku::server
