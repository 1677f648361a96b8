#include "client/bot/engine/engine_process.hpp"

#include <array>
#include <utility>

#include <boost/asio/posix/stream_descriptor.hpp>
#include <fmt/core.h>

#include "client/bot/engine/child.hpp"
#include "client/bot/io_context.hpp"
#include "client/bot/text.hpp"

namespace gomoku::bot {

class EngineProcess::Run : public std::enable_shared_from_this<Run> {
public:
    Run(EventLoop& loop, const std::vector<std::string>& command, EngineLog& log, Handlers handlers)
        : log_(log),
          handlers_(std::move(handlers)),
          child_(command),
          output_{.pipe{loop.context(), child_.take_output().release()}},
          errors_{.pipe{loop.context(), child_.take_errors().release()}},
          last_words_(loop) {}

    void listen() {
        read(output_, &Run::take_output);
        read(errors_, &Run::take_errors);
    }

    void send(const std::vector<std::string>& lines) {
        std::string bytes;
        for (const std::string& line : lines) {
            log_.write(EngineLog::Source::bot, line);
            bytes += line + "\r\n";
        }
        output_.bytes = 0;
        errors_.bytes = 0;
        child_.write(bytes);
    }

    void end(Duration patience) {
        is_over_ = true;
        last_words_.cancel();
        child_.end(patience);
    }

private:
    struct Stream {
        boost::asio::posix::stream_descriptor pipe;
        std::array<char, 16384> chunk{};
        std::string unfinished;
        std::size_t bytes = 0;  ///< Since the last command.
        bool has_ended = false;

        /// The lines that this text completes.
        std::vector<std::string> lines_with(std::string_view text) {
            unfinished += text;
            const std::size_t length = unfinished.find_last_of("\r\n") + 1;  // 0 if there is no end of a line.
            const auto parts = split(std::string_view(unfinished).substr(0, length), "\r\n");
            std::vector<std::string> lines(parts.begin(), parts.end());
            unfinished.erase(0, length);
            return lines;
        }
    };

    void read(Stream& stream, void (Run::*take)(std::string_view)) {
        const auto on_read = [self = shared_from_this(), &stream, take](boost::system::error_code error,
                                                                        std::size_t size) {
            if (self->is_over_) return;
            stream.bytes += size;
            stream.has_ended = error.failed();
            (*self.*take)(stream.has_ended ? "\n" : std::string_view(stream.chunk.data(), size));
            if (self->is_over_) return;
            if (stream.has_ended) {
                self->note_end();
            } else {
                self->read(stream, take);
            }
        };
        stream.pipe.async_read_some(boost::asio::buffer(stream.chunk), on_read);
    }

    void take_output(std::string_view text) {
        for (const std::string& line : output_.lines_with(text)) {
            log_.write(EngineLog::Source::engine, line);
            handlers_.on_line(line);
            if (is_over_) return;
        }
        if (output_.unfinished.size() > max_line_bytes) {
            fail(fmt::format("floods: a line is longer than {} bytes", max_line_bytes));
        } else if (output_.bytes > max_output_bytes) {
            fail(fmt::format("floods: more than {} bytes since the last command", max_output_bytes));
        }
    }

    void take_errors(std::string_view text) {
        if (errors_.bytes > max_error_bytes) {
            fail(fmt::format("floods: more than {} bytes on standard error since the last command", max_error_bytes));
        }
        if (errors_.bytes > max_output_bytes) return;  // Enough for the log.
        if (errors_.unfinished.size() > max_line_bytes) errors_.unfinished += '\n';
        for (const std::string& line : errors_.lines_with(text)) {
            log_.write(EngineLog::Source::engine_errors, line);
            last_error_ = line;
        }
    }

    /// What a dying engine writes on its standard error often says why, so that is read to its end first.
    void note_end() {
        if (!output_.has_ended) return;
        const std::string ending = describe_status(child_.end());
        const auto report = [this, ending] {
            shared_from_this()->fail(last_error_.empty() ? ending : ending + ", after saying " + excerpt(last_error_));
        };
        last_words_.start(errors_.has_ended ? Duration::zero() : Duration(200), report);
    }

    void fail(const std::string& what) {
        end({});
        handlers_.on_failure(what);
    }

    EngineLog& log_;
    Handlers handlers_;
    Child child_;
    Stream output_;
    Stream errors_;
    std::string last_error_;
    Timer last_words_;
    bool is_over_ = false;
};

EngineProcess::EngineProcess(EventLoop& loop, const std::vector<std::string>& command, EngineLog& log,
                             Handlers handlers)
    : run_(std::make_shared<Run>(loop, command, log, std::move(handlers))) {
    run_->listen();
}

EngineProcess::~EngineProcess() {
    run_->end({});
}

void EngineProcess::send(const std::vector<std::string>& lines) {
    run_->send(lines);
}

void EngineProcess::let_exit() {
    run_->end(std::chrono::seconds(1));
}

}  // namespace gomoku::bot
