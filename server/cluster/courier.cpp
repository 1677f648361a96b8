#include "server/cluster/courier.hpp"

#include "server/cluster/encoding.hpp"

namespace gomoku::server {

bool Courier::hears(NodeId node) const {
    const auto peer = peers_.find(node);
    return node == self_ || (peer != peers_.end() && wire_.now() < peer->second.heard_at + longest_silence);
}

void Courier::send(NodeId to, Note note) {
    if (to == self_) {
        for_self_.push_back(std::move(note));
    } else if (peers_.contains(to)) {
        for_one_[to].push_back(std::move(note));
    }
    wire_.flush_soon();
}

void Courier::broadcast(Note note) {
    if (!for_one_.empty()) flush();
    for_self_.push_back(note);
    for_all_.push_back(std::move(note));
    wire_.flush_soon();
}

void Courier::announce(Note note) {
    has_announced_ = true;
    broadcast(std::move(note));
}

void Courier::after_echo(std::function<void()> task) {
    if (!for_all_.empty() || !for_one_.empty()) flush();
    waiting_.push_back({last_number_ + 1, std::move(task)});
    wire_.flush_soon();
}

void Courier::hear(const std::string& message) {
    ++counts_.received;
    std::optional<Envelope> envelope = decode_envelope(message);
    if (!envelope) {
        ++counts_.unreadable;
        return;
    }
    if (envelope->from == self_) {
        echoed_at_ = wire_.now();
        run_waiting(envelope->number);
        return;
    }
    Peer& peer = peers_[envelope->from];
    if (envelope->number <= std::max(peer.last_for_all, peer.last_for_me)) return;
    peer.heard_at = wire_.now();
    check_numbers(*envelope);
    for (Note& note : envelope->notes) {
        if (std::holds_alternative<note::Reset>(note)) send(envelope->from, note::Want{});
        receiver_(envelope->from, std::move(note));
    }
}

bool Courier::deliver_own() {
    const bool waits_in_vain = !waiting_.empty() && (peers_.empty() || has_left_ || !has_link());
    if (for_self_.empty() && !waits_in_vain) return false;
    for (; !for_self_.empty(); for_self_.pop_front()) receiver_(self_, std::move(for_self_.front()));
    if (waits_in_vain) run_waiting(UINT64_MAX);
    return true;
}

void Courier::flush() {
    if (!for_all_.empty()) publish(std::nullopt, std::exchange(for_all_, {}));
    for (auto& [to, notes] : std::exchange(for_one_, {})) publish(to, std::move(notes));
    if (!waiting_.empty() && waiting_.back().number > last_echo_asked_) publish(self_, {});
}

void Courier::beat(bool is_serving) {
    flush();
    note::Beat beat{is_serving};
    for (const auto& [node, peer] : peers_) beat.last_sent[node] = peer.last_sent;
    publish(std::nullopt, {beat});
}

void Courier::forget(NodeId node) {
    peers_.erase(node);
    for_one_.erase(node);
}

void Courier::leave() {
    flush();
    has_left_ = true;
}

void Courier::publish(std::optional<NodeId> to, std::vector<Note> notes) {
    if (has_left_) return;
    const auto last_sent_to = [this](NodeId node) -> std::uint64_t& {
        return node == self_ ? last_echo_asked_ : peers_.at(node).last_sent;
    };
    std::uint64_t& previous = to ? last_sent_to(*to) : last_for_all_;
    Envelope envelope{self_, !to, last_number_ + 1, previous, std::move(notes)};
    std::string message = encode(envelope);
    if (message.size() > envelope_bytes && envelope.notes.size() > 1) {
        const auto middle = envelope.notes.begin() + std::ssize(envelope.notes) / 2;
        publish(to, {envelope.notes.begin(), middle});
        publish(to, {middle, envelope.notes.end()});
        return;
    }
    previous = ++last_number_;
    ++counts_.sent;
    wire_.publish(to, std::move(message));
}

void Courier::run_waiting(std::uint64_t echoed) {
    for (std::size_t left = waiting_.size(); left > 0 && waiting_.front().number <= echoed; --left) {
        const std::function<void()> task = std::move(waiting_.front().task);
        waiting_.pop_front();
        task();
    }
}

void Courier::check_numbers(const Envelope& envelope) {
    Peer& peer = peers_.at(envelope.from);
    const bool is_new = peer.last_for_all == 0 && peer.last_for_me == 0;
    std::uint64_t& last = envelope.is_for_all ? peer.last_for_all : peer.last_for_me;
    const bool has_gap = std::exchange(last, envelope.number) != envelope.previous;
    bool has_missed_own = has_gap && !envelope.is_for_all;
    if (const auto* beat = envelope.notes.empty() ? nullptr : std::get_if<note::Beat>(&envelope.notes.front())) {
        peer.is_serving = beat->is_serving;
        const std::uint64_t sent = beat->last_sent.contains(self_) ? beat->last_sent.at(self_) : 0;
        has_missed_own = std::exchange(peer.last_for_me, sent) != sent;
    }
    if (!is_new && (has_gap || has_missed_own)) ++counts_.gaps;
    if (has_missed_own) {
        send(envelope.from, note::Reset{});
        receiver_(envelope.from, note::Reset{});
    }
    if (is_new || has_gap || has_missed_own) send(envelope.from, note::Want{});
}

}  // namespace gomoku::server
