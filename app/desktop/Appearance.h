#pragma once

#include "desktop/Preferences.h"

namespace schedscope::desktop {

/// Sets the application's language, colours and type size. Widgets that exist keep their texts.
void applyAppearance(const Preferences& preferences);

} // namespace schedscope::desktop
