#pragma once

#include "snapshot/describe/Description.h"
#include "snapshot/describe/Values.h"

/// Each reader gives an object's fields but for its metadata, and throws SyntaxError.
namespace schedscope::describe {

/// The object, then those that a namespace lists; nothing for a kind that is not read.
std::vector<Description> readDescriptions(const Section& object, const std::string& file);

Document readNode(const Section& node);
PodTable readPodTable(const Section& node);

Document readPod(const Section& pod);
Document readPodTemplate(const Section& workload);

Document readDeployment(const Section& deployment);
/// A ReplicationController is printed just like it.
Document readReplicaSet(const Section& set);
Document readStatefulSet(const Section& set);
Document readDaemonSet(const Section& set);
Document readJob(const Section& job);
Document readCronJob(const Section& job);

/// Of a pod or of a persistent volume.
Document readVolumeSource(const Section& source);
Document readClaim(const Section& claim);
Document readClaimTemplates(const Section& templates);
Document readVolume(const Section& volume);
Document readStorageClass(const Section& storageClass);
Document readCsiNode(const Section& node);

Document readPriorityClass(const Section& priorityClass);
Document readQuota(const Section& quota);
Document readLimitRange(const Section& range);
Document readBudget(const Section& budget);
Document readService(const Section& service);
Document readNamespace(const Section& ns);

} // namespace schedscope::describe
