#pragma once

#include "redaction/DocumentRenamer.h"

namespace schedscope::redaction {

/// The same what-if for the redacted cluster, with what its files hold written out. Throws Error.
std::string renameEdit(DocumentRenamer& documents, const std::string& line);

/// `NAME`, `KIND/NAME` or `NAMESPACE/KIND/NAME`.
std::string renameTarget(const Renamer& renamer, std::string_view target);

} // namespace schedscope::redaction
