#include "server/app/downloads.hpp"

#include <array>
#include <fstream>

#include <boost/asio/post.hpp>
#include <sodium.h>
#include <spdlog/spdlog.h>

namespace gomoku::server {
namespace {

constexpr std::size_t piece_bytes = std::size_t{256} * 1024;

std::string make_ticket() {
    std::array<unsigned char, 16> bits{};
    randombytes_buf(bits.data(), bits.size());
    std::array<char, 2 * bits.size() + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), bits.data(), bits.size());
}

/// In a time that does not tell how much of a guess was right.
bool is_same_secret(std::string_view guess, std::string_view secret) {
    return guess.size() == secret.size() && sodium_memcmp(guess.data(), secret.data(), secret.size()) == 0;
}

std::string read_piece(const std::filesystem::path& path, std::uint64_t offset) {
    std::ifstream file(path, std::ios::binary);
    std::string piece(piece_bytes, '\0');
    file.seekg(static_cast<std::streamoff>(offset)).read(piece.data(), std::ssize(piece));
    piece.resize(file.gcount());
    return piece;
}

}  // namespace

Downloads::Downloads(boost::asio::io_context& io, std::filesystem::path folder) : io_(io), folder_(std::move(folder)) {
    remove_folder();
}

Downloads::~Downloads() {
    remove_folder();
}

Downloads::Place Downloads::make_place() const {
    std::filesystem::create_directory(folder_);
    // The file has another name, since a failure puts that into the log.
    return {"api/backup/" + make_ticket(), folder_ / make_ticket()};
}

void Downloads::offer(Place place, std::uint64_t bytes, std::string name, Instant now) {
    offers_.push_back(std::make_shared<Offer>(Offer{std::move(place), bytes, std::move(name), now + life}));
    if (offers_.size() <= max_waiting) return;
    discard(*offers_.front());
    offers_.pop_front();
}

std::optional<HttpAnswer> Downloads::answer(std::string_view path) {
    const auto found = std::ranges::find_if(offers_, [path](const auto& offer) {
        return !offer->is_taken && is_same_secret(path, '/' + offer->place.path);
    });
    if (found == offers_.end()) return std::nullopt;

    const auto read = [this, offer = *found](std::uint64_t offset, LongBody::Take take) {
        offer->is_taken = true;
        courier_.add([this, file = offer->place.file, offset,
                      take = std::move(take)](const WorkerPool::MustStop&) mutable {
            boost::asio::post(
                io_, [take = std::move(take), piece = read_piece(file, offset)]() mutable { take(std::move(piece)); });
        });
    };
    return HttpAnswer{.content_type = "application/vnd.sqlite3",
                      .file_name = (*found)->name,
                      .long_body = LongBody{(*found)->bytes, read}};
}

void Downloads::sweep(Instant now) {
    std::erase_if(offers_, [&](const std::shared_ptr<Offer>& offer) {
        const bool is_over = offer->is_taken ? offer.use_count() == 1 : now >= offer->expiry;
        if (is_over) discard(*offer);
        return is_over;
    });
}

void Downloads::discard(const Offer& offer) {
    courier_.add([file = offer.place.file](const WorkerPool::MustStop&) {
        std::error_code error;
        std::filesystem::remove(file, error);
        if (error) spdlog::warn("cannot delete {}: {}", file.string(), error.message());
    });
}

void Downloads::remove_folder() const {
    std::error_code error;
    std::filesystem::remove_all(folder_, error);
    if (error) spdlog::warn("cannot delete {}: {}", folder_.string(), error.message());
}

}  // namespace gomoku::server
