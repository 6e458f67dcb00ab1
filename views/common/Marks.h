#pragma once

#include "analysis/Overview.h"

#include <QColor>
#include <QIcon>

/// Each verdict has a shape as well as a colour. The colours are Okabe and Ito's, which colour-blind eyes tell apart.
namespace schedscope::views {

QColor colourOf(Standing standing);
QIcon iconOf(Standing standing);
QString meaningOf(Standing standing);

/// The standing whose mark an outcome or a code borrows.
Standing markOf(Outcome outcome);
Standing markOf(Code code);

/// For the series of a chart.
QColor seriesColour(std::size_t index);

} // namespace schedscope::views
