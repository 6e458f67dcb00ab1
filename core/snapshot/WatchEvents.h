#pragma once

#include "snapshot/FileContents.h"

/// The streams of `kubectl get -w --output-watch-events`, and kube-scheduler-simulator's recordings.
namespace schedscope {

bool isWatchEvent(const Document& document);
/// Throws BadValue and Error.
void addWatchEvent(FileContents& contents, const Document& event, const std::function<Origin()>& origin);

/// For the events of one whole file. Those that only list what was there become stored objects, and the times of the
/// rest never go back.
void settleWatch(Dump& dump);

} // namespace schedscope
