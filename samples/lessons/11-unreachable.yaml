apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: An unreachable node
  ko: 연결할 수 없는 노드
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: flaky}, status: {allocatable: {cpu: "16"}}}
- {kind: Node, metadata: {name: steady}}
- {kind: Pod, metadata: {name: usual}, spec: {nodeName: flaky}}
- kind: Pod
  metadata: {name: hasty}
  spec:
    nodeName: flaky
    tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]
- kind: Pod
  metadata: {name: loyal}
  spec:
    nodeName: flaky
    tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}]
- {kind: Pod, metadata: {name: new}, spec: {containers: [{resources: {requests: {cpu: "1"}}}]}}
steps:
- text:
    en: >-
      Three pods run on `flaky`. Admission gave `usual` a toleration of `node.kubernetes.io/unreachable` for 300
      seconds. `hasty` set its own to 30, and `loyal` has one without a limit.
    ko: >-
      `flaky`에서 파드 세 개가 실행 중입니다. 어드미션은 `usual`에
      `node.kubernetes.io/unreachable`을 300초 동안 톨러레이트하도록 넣었습니다. `hasty`는
      직접 30초로 정했고, `loyal`은 기한이 없습니다.
  pod: new
  view: map
  expect: {new: {lands: [flaky]}}
- text:
    en: >-
      `flaky` stops answering, and the node controller taints it. Press Play: `hasty` is evicted after 30 seconds,
      `usual` after five minutes, and `loyal` never. Only then would a Deployment replace them.
    ko: >-
      `flaky`가 응답을 멈추자 노드 컨트롤러가 테인트를 겁니다. 재생을 눌러 보세요. `hasty`는 30초 뒤,
      `usual`은 5분 뒤에 축출되고 `loyal`은 끝까지 남습니다. Deployment는 그때가 되어서야 파드를
      대체합니다.
  edits: [taint nodes flaky node.kubernetes.io/unreachable:NoExecute node.kubernetes.io/unreachable:NoSchedule]
  pod: usual
  view: map
  expect: {hasty: {evictedAfter: 30}, usual: {evictedAfter: 300}, loyal: {evictedAfter: never}}
- text:
    en: >-
      `new` has the same toleration for 300 seconds, and `flaky` is still the larger node.
    ko: >-
      `new`에도 같은 300초짜리 톨러레이션이 있고, `flaky`는 여전히 더 큰 노드입니다.
  answer:
    en: >-
      The node has the taint twice, with NoExecute and with NoSchedule. The default toleration covers only the first.
    ko: >-
      노드에는 같은 테인트가 NoExecute와 NoSchedule로 두 번 걸려 있습니다. 기본 톨러레이션은 앞의 것에만
      해당합니다.
  pod: new
  node: flaky
  view: why
  expect: {new: {fits: [steady]}}
