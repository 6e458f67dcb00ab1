#pragma once

#include "presentation/Matrix.h"

#include <QColor>

namespace schedscope::views {

/// Filters that share a colour in the matrix.
struct Blocker {
    Text title;
    QColor colour;
};

const std::vector<Blocker>& allBlockers();

/// Green where it fits, and else the colour of the first filter that refuses.
class CellColours {
public:
    explicit CellColours(const Verdicts& verdicts);

    QRgb operator()(NodeIndex node) const {
        const auto refuser = verdicts_.firstRefuserOf(node);
        return refuser ? ofRefusers_[*refuser] : (verdicts_.fits(node) ? fits_ : unjudged_);
    }

private:
    const Verdicts& verdicts_;
    QRgb fits_;
    QRgb unjudged_;
    std::vector<QRgb> ofRefusers_;
};

} // namespace schedscope::views
