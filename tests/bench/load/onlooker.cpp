#include "tests/bench/load/onlooker.hpp"

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "common/numbers.hpp"

namespace gomoku::bench {
namespace {

using boost::system::error_code;

/// The number between this key and the next comma.
std::int64_t number_after(std::string_view key, std::string_view text) {
    text.remove_prefix(std::min(text.find(key), text.size() - key.size()) + key.size());
    return parse_number<std::int64_t>(text.substr(0, text.find(','))).value();
}

void check(error_code error) {
    if (error) throw std::runtime_error("a fetch failed: " + error.message());
}

Duration some_of(Duration time, std::minstd_rand& random) {
    return Duration(random() % (time.count() + 1));
}

}  // namespace

Onlooker::Onlooker(Event& event, Client::Listener listener)
    : event_(event),
      client_(event.venue.io, event.venue.port, std::move(listener), std::bind_front(&Onlooker::take_update, this)) {
    client_.send(proto::request::Hello{.name = "Load"});
}

/// As if the pages had been opened one after another.
void Onlooker::watch() {
    ++event_.venue.entering;
    fetched_at_ = now() - some_of(event_.fetch_pause, event_.random);
    client_.send(proto::request::WatchTournament{event_.id});
}

bool Onlooker::take_update(std::string_view text) {
    if (!text.starts_with(R"({"type":"tournament_update")")) return false;
    ++event_.updates;
    if (std::exchange(layout_, number_after(R"("layout":)", text)) < 0) --event_.venue.entering;
    plan_fetch();
    return true;
}

void Onlooker::plan_fetch() {
    if (layout_ <= revision_fetched_ || std::exchange(is_fetching_, true)) return;
    const Duration jitter = some_of(event_.fetch_pause / 5, event_.random);
    timer_.expires_at(std::max(now(), fetched_at_ + event_.fetch_pause) + jitter);
    timer_.async_wait([this](error_code cancelled) {
        if (!cancelled) fetch();
    });
}

/// On a new connection, since the server would have closed the last one by now.
void Onlooker::fetch() {
    socket_.async_connect({boost::asio::ip::address_v4::loopback(), event_.venue.port}, [this](error_code error) {
        check(error);
        boost::asio::write(socket_, boost::asio::buffer("GET /api/tournaments/" + event_.id +
                                                        " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"));
        read_head();
    });
}

void Onlooker::read_head() {
    head_.clear();
    const auto take_head = [this](error_code error, std::size_t) {
        if (error || !head_.starts_with("HTTP/1.1 200")) throw std::runtime_error("a fetch gave " + head_);
        revision_fetched_ = number_after(R"("revision":)", head_);
        event_.bytes_fetched += head_.size();
        read_rest();
    };
    boost::asio::async_read_until(socket_, boost::asio::dynamic_buffer(head_), R"("layout")", take_head);
}

void Onlooker::read_rest() {
    socket_.async_read_some(boost::asio::buffer(event_.discarded), [this](error_code error, std::size_t bytes) {
        event_.bytes_fetched += bytes;
        if (error != boost::asio::error::eof) {
            check(error);
            read_rest();
            return;
        }
        socket_.close();
        fetched_at_ = now();
        event_.fetches.add(fetched_at_ - timer_.expiry());
        is_fetching_ = false;
        plan_fetch();
    });
}

}  // namespace gomoku::bench
