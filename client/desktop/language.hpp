#pragma once

#include <QLocale>

#include "client/desktop/profile.hpp"

namespace gomoku::desktop {

/// Of the languages that the client has, the one that this locale's user prefers.
Language language_for(const QLocale& locale);

/// Texts looked up from now on are in this language. Widgets that exist already keep theirs.
void use_language(Language language);

}  // namespace gomoku::desktop
