#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "server/cluster/notes.hpp"
#include "server/cluster/wire.hpp"

namespace gomoku::server {

/// Gathers a server's notes into envelopes, and notices which of the others' were lost or repeated. It sends nothing
/// again: whoever has missed something starts anew. Notes for this server itself never leave it.
class Courier {
public:
    /// A server beats four times in this, and is silent once it has not been heard for so long.
    static constexpr Duration longest_silence = std::chrono::seconds(1);
    static constexpr std::size_t envelope_bytes = std::size_t{256} * 1024;

    struct Peer {
        Instant heard_at;
        bool is_serving = true;
        std::uint64_t last_sent = 0;  ///< To it alone.

        // The numbers of its last envelopes.
        std::uint64_t last_for_all = 0;
        std::uint64_t last_for_me = 0;
    };

    struct Counts {
        std::uint64_t sent = 0;
        std::uint64_t received = 0;
        std::uint64_t gaps = 0;
        std::uint64_t unreadable = 0;
    };

    /// It may send. Where this server has missed something of another's, it gets a Reset in that one's name.
    using Receiver = std::function<void(NodeId from, Note&& note)>;

    Courier(NodeId self, Wire& wire, Receiver receiver)
        : self_(self), wire_(wire), receiver_(std::move(receiver)), echoed_at_(wire.now()) {}

    NodeId self() const { return self_; }
    const std::map<NodeId, Peer>& peers() const { return peers_; }
    const Counts& counts() const { return counts_; }

    /// True if this server's own envelopes come back.
    bool has_link() const { return wire_.now() < echoed_at_ + longest_silence; }
    bool hears(NodeId node) const;

    void send(NodeId to, Note note);

    /// To all, this server too.
    void broadcast(Note note);

    /// The same, for what a client must find on any server once it has been told of it here.
    void announce(Note note);

    /// True once after each announcement.
    bool take_announced() { return std::exchange(has_announced_, false); }

    /// Runs the task once NATS has passed on all that was sent so far, and this server has all that NATS had by then.
    /// Without a link or peers it does not wait. Tasks keep their order.
    void after_echo(std::function<void()> task);

    void hear(const std::string& message);

    /// Hands this server its own notes. False if there were none.
    bool deliver_own();
    void flush();

    /// Tells the others that this server is there.
    void beat(bool is_serving);

    void forget(NodeId node);

    /// Sends what has gathered, and nothing ever after, which the others would take for a newcomer's.
    void leave();

private:
    struct Waiting {
        std::uint64_t number = 0;  ///< Any own envelope from this one on will do.
        std::function<void()> task;
    };

    void publish(std::optional<NodeId> to, std::vector<Note> notes);
    void run_waiting(std::uint64_t echoed);
    void check_numbers(const Envelope& envelope);

    NodeId self_;
    Wire& wire_;
    Receiver receiver_;
    std::map<NodeId, Peer> peers_;
    std::deque<Note> for_self_;
    std::vector<Note> for_all_;
    std::map<NodeId, std::vector<Note>> for_one_;  ///< These came after all in `for_all_`.
    std::uint64_t last_number_ = 0;
    std::uint64_t last_for_all_ = 0;
    std::uint64_t last_echo_asked_ = 0;
    bool has_announced_ = false;
    bool has_left_ = false;
    std::deque<Waiting> waiting_;
    Instant echoed_at_;
    Counts counts_;
};

}  // namespace gomoku::server
