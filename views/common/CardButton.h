#pragma once

#include <QAbstractButton>

namespace schedscope::views {

/// A card with a title and a few words, to be clicked.
class CardButton : public QAbstractButton {
public:
    CardButton(const QString& title, const QString& description, std::function<void()> action);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
};

} // namespace schedscope::views
