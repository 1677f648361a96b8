#pragma once

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <sstream>
#include <vector>

namespace gomoku::bench {

/// Keeps every sample, so that its percentiles are exact.
class Latencies {
public:
    void add(std::chrono::duration<double, std::milli> time) { samples_ms_.push_back(time.count()); }
    std::size_t size() const { return samples_ms_.size(); }

    /// The time in which this share of them was done. Precondition: there is a sample.
    double percentile_ms(double share) {
        const auto nth = samples_ms_.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(size() - 1));
        std::ranges::nth_element(samples_ms_, nth);
        return *nth;
    }

    std::string summary() {
        std::ostringstream text;
        text << std::fixed << std::setprecision(2) << "median " << percentile_ms(0.5) << " ms, p99 "
             << percentile_ms(0.99) << " ms, worst " << percentile_ms(1) << " ms, of " << size();
        return text.str();
    }

private:
    std::vector<double> samples_ms_;
};

}  // namespace gomoku::bench
