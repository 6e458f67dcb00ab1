apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: DaemonSets and static pods
  ko: DaemonSet과 스태틱 파드
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: master}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
- {kind: Node, metadata: {name: full}}
- {kind: Node, metadata: {name: roomy}}
- {kind: Pod, metadata: {name: hog}, spec: {nodeName: full, containers: [{resources: {requests: {cpu: "4"}}}]}}
- kind: Pod
  metadata: {name: etcd-master, annotations: {kubernetes.io/config.mirror: a1b2}}
  spec: {nodeName: master, containers: [{resources: {requests: {cpu: "1"}}}]}
- kind: DaemonSet
  metadata: {name: logs}
  spec: {template: {spec: {containers: [{resources: {requests: {cpu: 500m}}}]}}}
steps:
- text:
    en: >-
      A DaemonSet makes one pod for each node whose taints it tolerates, so none for `master`. It ties each to its
      node by node affinity, and the scheduler places it like any other pod.
    ko: >-
      DaemonSet은 테인트를 톨러레이트하는 노드마다 파드를 하나씩 만듭니다. 그래서 `master`용 파드는 없습니다. 각
      파드는 노드 어피니티로 자기 노드에 묶이고, 다른 파드와 똑같이 스케줄러가 배치합니다.
  pod: logs-roomy
  view: matrix
  expect: {logs-roomy: {fits: [roomy]}, logs-master: {outcome: Absent}}
- text:
    en: >-
      `hog` has requested all the CPU of `full`. `roomy` is empty.
    ko: >-
      `hog`가 `full`의 CPU를 모두 요청했습니다. `roomy`는 비어 있습니다.
  answer:
    en: >-
      It may go only to its own node. A high priority would let it preempt, which is why node agents usually have one.
    ko: >-
      이 파드는 자기 노드에만 갈 수 있습니다. 우선순위가 높으면 선점할 수 있어서 노드 에이전트는 보통 높은 우선순위를
      씁니다.
  pod: logs-full
  view: why
  expect: {logs-full: {says: Insufficient cpu}}
- text:
    en: >-
      We cordon `roomy`.
    ko: >-
      `roomy`를 코든(cordon)합니다.
  answer:
    en: >-
      The controller adds tolerations to its pods, among them one for cordoned nodes.
    ko: >-
      컨트롤러가 파드에 톨러레이션을 추가하는데, 그중에 코든된 노드용도 있습니다.
  edits: [cordon roomy]
  pod: logs-roomy
  view: why
  expect: {logs-roomy: {lands: [roomy]}}
- text:
    en: >-
      `etcd-master` is a static pod. The kubelet runs it from a file, and the API shows only a mirror. No scheduler is
      asked, so the taint does not matter, but its requests do take room.
    ko: >-
      `etcd-master`는 스태틱 파드입니다. kubelet이 파일을 읽어 실행하고 API에는 미러만 보입니다. 스케줄러를
      거치지 않으므로 테인트는 상관없지만, 요청한 만큼 자리는 차지합니다.
  pod: etcd-master
  node: master
  view: why
  expect: {etcd-master: {outcome: Bound, says: static pod}}
