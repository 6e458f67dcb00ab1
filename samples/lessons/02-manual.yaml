apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: "Manual scheduling: nodeName and Binding"
  ko: "수동 스케줄링: nodeName과 Binding"
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: open}}
- {kind: Node, metadata: {name: closed}, spec: {taints: [{key: maintenance, effect: NoSchedule}]}}
- {kind: Pod, metadata: {name: orphan}, spec: {schedulerName: nobody}}
steps:
- text:
    en: >-
      `orphan` names a scheduler that does not run, so nothing ever looks at it. It stays Pending, without a single
      event.
    ko: >-
      `orphan`은 실행 중이지 않은 스케줄러를 지정했으므로 아무도 이 파드를 보지 않습니다. 이벤트 하나 없이
      Pending으로 남습니다.
  pod: orphan
  view: why
  expect: {orphan: {outcome: NoProfile}}
- text:
    en: >-
      We create `pinned` with `nodeName: closed`. That node has a NoSchedule taint, which the pod does not tolerate.
    ko: >-
      `nodeName: closed`로 `pinned`를 만듭니다. 그 노드에는 NoSchedule 테인트가 있고, 파드는
      이를 톨러레이트하지 않습니다.
  answer:
    en: >-
      A pod that is born with a node never reaches the scheduler, so no filter is asked. The kubelet still refuses a
      pod that it has no room for, but it ignores NoSchedule.
    ko: >-
      처음부터 노드가 정해진 파드는 스케줄러를 거치지 않으므로 어떤 필터도 실행되지 않습니다. kubelet은 자리가 없는
      파드는 거부하지만 NoSchedule은 무시합니다.
  add:
  - {kind: Pod, metadata: {name: pinned}, spec: {nodeName: closed}}
  pod: pinned
  node: closed
  view: why
  expect: {pinned: {outcome: Bound, lands: [closed], fits: [open]}}
- text:
    en: >-
      The `nodeName` of an existing pod cannot be edited. It is set by posting a Binding, which is all that a
      scheduler does. We post one that sends `orphan` to `closed`, and the API server accepts it without checking the
      node.
    ko: >-
      이미 있는 파드의 `nodeName`은 수정할 수 없습니다. Binding을 보내야 설정되며, 스케줄러가 하는 일도 그것이
      전부입니다. `orphan`을 `closed`로 보내는 Binding을 보내면 API 서버는 노드를 확인하지 않고
      받아들입니다.
  edits: [bind orphan closed]
  pod: orphan
  view: map
  expect: {orphan: {outcome: Bound, lands: [closed]}}
