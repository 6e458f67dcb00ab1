#include "desktop/Appearance.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QStyle>
#include <QToolTip>
#include <QTranslator>

namespace schedscope::desktop {

namespace {

QPalette paletteOf(bool isDark) {
    QPalette palette(QColor(isDark ? 0x3A3D41 : 0xEFEFEF), QColor(isDark ? 0x2B2D30 : 0xEFEFEF));
    const QColor ink(isDark ? 0xE6E6E6 : 0x000000);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x8A8A8A));
    }
    palette.setColor(QPalette::Base, QColor(isDark ? 0x1E1F22 : 0xFFFFFF));
    palette.setColor(QPalette::ToolTipBase, palette.base().color());
    palette.setColor(QPalette::PlaceholderText, QColor(isDark ? 0x9A9A9A : 0x707070));
    palette.setColor(QPalette::Link, QColor(isDark ? 0x7DBEFF : 0x0050B3));
    palette.setColor(QPalette::Highlight, QColor(isDark ? 0x2F4F7A : 0xC6DFF7));
    palette.setColor(QPalette::HighlightedText, ink);
    return palette;
}

void translateInto(const QLocale& locale) {
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>());
    for (const auto& [catalogue, folder] : {std::pair<QString, QString>("schedscope", ":/translations"),
                                            {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        if (auto* translator = new QTranslator(qApp); translator->load(catalogue + '_' + locale.name(), folder)) {
            QApplication::installTranslator(translator);
        }
    }
}

} // namespace

void applyAppearance(const Preferences& preferences) {
    static const QFont usual = QApplication::font();
    static const bool isSystemDark = QApplication::palette().window().color().lightness() < 128;
    translateInto(preferences.language().isEmpty() ? QLocale(QLocale::system().uiLanguages().value(0))
                                                   : QLocale(preferences.language()));
    // The one style that follows a palette on every platform.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(preferences.theme().isEmpty() ? isSystemDark : preferences.theme() == "dark"));
    QToolTip::setPalette(QApplication::palette());
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * (preferences.isPresentationMode() ? 1.5 : 1));
    QApplication::setFont(font);
}

} // namespace schedscope::desktop
