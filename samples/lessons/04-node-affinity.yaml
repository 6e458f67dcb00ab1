apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: nodeSelector and node affinity
  ko: nodeSelector와 노드 어피니티
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: fast, labels: {disk: ssd, generation: "7", gpu: "true"}}}
- {kind: Node, metadata: {name: slow, labels: {disk: hdd, generation: "5"}}}
- {kind: Node, metadata: {name: bare, labels: {generation: "3"}}}
- {kind: Pod, metadata: {name: selector}, spec: {nodeSelector: {disk: ssd}}}
steps:
- text:
    en: >-
      A `nodeSelector` lists labels that the node must have, all of them. `selector` wants `disk=ssd`, which only
      `fast` has.
    ko: >-
      `nodeSelector`는 노드가 반드시 모두 가져야 하는 레이블 목록입니다. `selector`는 `disk=ssd`를
      원하고, 이 레이블은 `fast`에만 있습니다.
  pod: selector
  node: slow
  view: map
  expect: {selector: {fits: [fast]}}
- text:
    en: >-
      Node affinity has operators. `In` takes any of several values: `disk In (ssd, hdd)` fits `fast` and `slow`.
      `NotIn` also passes a node without the label: `disk NotIn (ssd)` fits `slow` and `bare`.
    ko: >-
      노드 어피니티에는 연산자가 있습니다. `In`은 여러 값 중 하나면 됩니다. `disk In (ssd, hdd)`는
      `fast`와 `slow`에 맞습니다. `NotIn`은 레이블이 없는 노드도 통과시킵니다. `disk NotIn
      (ssd)`는 `slow`와 `bare`에 맞습니다.
  add:
  - kind: Pod
    metadata: {name: in}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: disk, operator: In, values: [ssd, hdd]}
  - kind: Pod
    metadata: {name: not-in}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: disk, operator: NotIn, values: [ssd]}
  pod: not-in
  node: fast
  view: matrix
  expect: {in: {fits: [fast, slow]}, not-in: {fits: [slow, bare]}}
- text:
    en: >-
      `Exists` and `DoesNotExist` look only at the key. `gpu Exists` fits `fast`. The new pod `does-not-exist` demands
      `disk DoesNotExist`.
    ko: >-
      `Exists`와 `DoesNotExist`는 키만 봅니다. `gpu Exists`는 `fast`에 맞습니다. 새 파드
      `does-not-exist`는 `disk DoesNotExist`를 요구합니다.
  answer:
    en: >-
      Only `bare` has no `disk` label, whatever its value.
    ko: >-
      값과 상관없이 `disk` 레이블이 없는 노드는 `bare`뿐입니다.
  add:
  - kind: Pod
    metadata: {name: exists}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: gpu, operator: Exists}
  - kind: Pod
    metadata: {name: does-not-exist}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: disk, operator: DoesNotExist}
  pod: does-not-exist
  view: matrix
  expect: {exists: {fits: [fast]}, does-not-exist: {lands: [bare]}}
- text:
    en: >-
      `Gt` and `Lt` compare whole numbers. The pod `between` demands both `generation Gt 3` and `generation Lt 7`.
    ko: >-
      `Gt`와 `Lt`는 정수를 비교합니다. 파드 `between`은 `generation Gt 3`과 `generation
      Lt 7`을 모두 요구합니다.
  answer:
    en: >-
      Both are strict, so 3 and 7 fail. All expressions of one term must hold. Of several terms, one is enough.
    ko: >-
      둘 다 경계값을 포함하지 않으므로 3과 7은 탈락합니다. 한 term 안의 식은 모두 만족해야 하고, term이 여러 개면
      하나만 만족하면 됩니다.
  add:
  - kind: Pod
    metadata: {name: between}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: generation, operator: Gt, values: ["3"]}
              - {key: generation, operator: Lt, values: ["7"]}
  pod: between
  node: fast
  view: matrix
  expect: {between: {fits: [slow]}}
- text:
    en: >-
      A preferred term refuses no node. It adds to the score of those that match, so `prefers` fits everywhere and
      goes to `slow`, for its `disk=hdd`.
    ko: >-
      preferred term은 어떤 노드도 거부하지 않고, 일치하는 노드의 점수만 올립니다. 그래서 `prefers`는 모든
      노드에 적합하고 `disk=hdd`인 `slow`로 갑니다.
  add:
  - kind: Pod
    metadata: {name: prefers}
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 50, preference: {matchExpressions: [{key: disk, operator: In, values: [hdd]}]}}
  pod: prefers
  view: scores
  expect: {prefers: {fits: [fast, slow, bare], lands: [slow]}}
- text:
    en: >-
      Your turn. `selector` asks for `disk=ssd` now.
    ko: >-
      직접 해 보세요. 지금 `selector`는 `disk=ssd`를 요구합니다.
  answer:
    en: >-
      Any label that only `bare` has will do, such as `generation=3`.
    ko: >-
      `generation=3`처럼 `bare`에만 있는 레이블이면 무엇이든 됩니다.
  pod: selector
  goal: bare
  solution: ["patch pod selector -p '{spec: {nodeSelector: {disk: null, generation: \"3\"}}}'"]
  expect: {selector: {lands: [fast]}}
