#pragma once

#include "model/Manifest.h"

namespace schedscope {

/// The pod, or the pod template, of a typed object; null for a kind that has none.
const Document& podTemplateOf(Kind kind, const Document& document);

Document withPodTemplate(Kind kind, const Document& document, const Document& podTemplate);
/// A pod's spec with each spread constraint and each pod affinity term replaced.
Document withEachPodTerm(Document spec, const std::function<Document(const Document&)>& replace);

/// Whether a LimitRange may yet give a pod the requests and limits that it lacks. A template gets none.
enum class Defaults : std::uint8_t { Final, Pending };

/// Checks the fields that scheduling reads, and that none of them is misplaced or misspelt. Throws Malformed
/// for what cannot be decoded, and BadValue for what validation refuses.
void checkManifest(Kind kind, const Document& document, Defaults defaults = Defaults::Final);

/// Requests against limits, which defaults from a LimitRange can break too.
void checkPodResources(const Document& spec, Defaults defaults);

/// Warns of values that the API server accepts but that are probably mistakes, such as `memory: 100m`.
std::vector<Text> warningsAbout(const Manifest& manifest);

} // namespace schedscope
