#pragma once

#include <QCryptographicHash>
#include <QFile>
#include <QSettings>

namespace gomoku::desktop {

/// Hashed, because QSettings gives slashes a meaning, and on some systems ignores case.
inline QString key_for(const QString& group, const QString& text) {
    return group + '/' + QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex();
}

inline void save_secrets(QSettings& settings) {
    settings.sync();  // At once: a token is the only way back to a seat after a crash.
    QFile::setPermissions(settings.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

}  // namespace gomoku::desktop
