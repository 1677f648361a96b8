#pragma once

#include <QComboBox>

// Combo boxes whose items stand for numbers or enums.

namespace gomoku::desktop {

void add_choice(QComboBox* box, const QString& text, auto value) {
    box->addItem(text, static_cast<int>(value));
}

template <typename Value>
Value chosen(const QComboBox* box) {
    return static_cast<Value>(box->currentData().toInt());
}

/// False, with nothing changed, if the box has no such item.
bool choose(QComboBox* box, auto value) {
    const int index = box->findData(static_cast<int>(value));
    if (index >= 0) box->setCurrentIndex(index);
    return index >= 0;
}

}  // namespace gomoku::desktop
