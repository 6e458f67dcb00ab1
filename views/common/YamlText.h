#pragma once

#include <QPlainTextEdit>

namespace schedscope::views {

/// How much of a line of YAML is its indent and its key. Zero if it has no key.
qsizetype keyLengthOf(const QString& line);

/// An editor for YAML, with highlighting and line numbers.
class YamlText : public QPlainTextEdit {
    Q_OBJECT

public:
    YamlText();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeGutter();
    void drawNumbers();

    QWidget* gutter_;
};

} // namespace schedscope::views
