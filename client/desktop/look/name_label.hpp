#pragma once

#include <QLabel>
#include <functional>
#include <optional>
#include <vector>

namespace gomoku::desktop {

/// An account's name has this colour, and the badge before it. No text can bring either, so no guest's name can.
inline constexpr QRgb account_color = 0x8fd9b6;
QImage account_badge(int side, qreal pixel_ratio);

/// A player's name, and what stands beside it.
struct Nameplate {
    QString name;  ///< Empty for a rating that stands alone.
    bool has_account = false;
    bool is_engine = false;
    QString rating;
    std::optional<std::int64_t> rating_change;
};

/// One line of plain text with names in it. Where it is too narrow the names are cut, and then the ratings left out.
class NameLabel final : public QLabel {
public:
    NameLabel(const char* role, const char* name);

    /// What stands in a sentence for the name of this index.
    static QString blank(int index);

    /// Precondition: `sentence` holds nothing that a user wrote.
    void show_sentence(const QString& sentence, const std::vector<Nameplate>& plates);
    void show_name(const Nameplate& plate) { show_sentence(blank(0), {plate}); }

    /// Makes it a link, for the mouse and the keyboard; an empty function ends that.
    void set_action(std::function<void()> action);

    /// Where on the screen a menu about it belongs.
    QPoint below() const { return mapToGlobal(rect().bottomLeft()); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Kind : std::uint8_t { words, badge, name, account_name, tag, rating, gain, loss };

    struct Run {
        Kind kind = Kind::words;
        QString text;
        int width = 0;

        bool is_name() const { return kind == Kind::name || kind == Kind::account_name; }
    };

    void add_plate(const Nameplate& plate);
    QFont font_of(Kind kind) const;
    QColor color_of_run(Kind kind) const;
    std::vector<Run> fitted_runs() const;
    void paint(QPainter& painter, const Run& run, int left) const;

    std::vector<Run> runs_;
    std::function<void()> action_;
};

}  // namespace gomoku::desktop
