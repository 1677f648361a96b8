#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::desktop {

/// A card of rows that a server gives page by page, each page with the cursor of the next.
class PagedList : public QFrame {
    Q_OBJECT

signals:
    /// The user wants another page: the one that cursor() now names.
    void turned();

protected:
    PagedList();

    QVBoxLayout* rows() const { return rows_; }

    /// Nothing for the first page.
    std::optional<std::string> cursor() const;
    void return_to_first_page();

    /// Offers the pages that there are, given what follows this one.
    void show_pager(std::optional<std::string> next);

    /// What stands where there are no rows, or nothing for an empty text.
    void show_placeholder(const QString& text, const char* role = "muted");

    /// Puts the widget under the placeholder.
    void add_remedy(QWidget* remedy);

    void chain_tab_order();

private:
    void turn_to_older();
    void turn_to_newer();
    void turn();

    std::vector<std::string> cursors_;  ///< Those that led to the page shown; none on the first.
    std::optional<std::string> next_;
    QVBoxLayout* content_;
    QVBoxLayout* rows_;
    QScrollArea* scroll_;
    QLabel* placeholder_;
    QPushButton* newer_;
    QPushButton* older_;
};

}  // namespace gomoku::desktop
