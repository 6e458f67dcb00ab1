apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Schedulers, profiles and bin-packing
  ko: 스케줄러, 프로파일, 빈 패킹
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: busy}}
- {kind: Node, metadata: {name: empty}}
- {kind: Pod, metadata: {name: old}, spec: {nodeName: busy, containers: [{resources: {requests: {cpu: "2", memory: 4Gi}}}]}}
- {kind: Pod, metadata: {name: web}, spec: {containers: [{resources: {requests: {cpu: "1", memory: 2Gi}}}]}}
- kind: Pod
  metadata: {name: job}
  spec: {schedulerName: packer, containers: [{resources: {requests: {cpu: "1", memory: 2Gi}}}]}
steps:
- text:
    en: >-
      Each pod names its scheduler. `web` has the default, which sends it to `empty`. `job` is the same but for
      `schedulerName: packer`, and no such scheduler runs.
    ko: >-
      파드는 저마다 스케줄러를 지정합니다. `web`은 기본 스케줄러를 써서 `empty`로 갑니다. `job`은
      `schedulerName: packer`라는 점만 다른데, 그런 스케줄러는 실행 중이지 않습니다.
  answer:
    en: >-
      The default scheduler does not step in. The pod waits, and no event says why.
    ko: >-
      기본 스케줄러는 대신 나서지 않습니다. 파드는 기다리기만 하고, 이유를 알려 주는 이벤트도 없습니다.
  pod: job
  view: why
  expect: {web: {lands: [empty]}, job: {outcome: NoProfile}}
- text:
    en: >-
      One kube-scheduler can serve several names, each with a profile of its own. We add the profile `packer`, which
      scores resources by `MostAllocated`.
    ko: >-
      kube-scheduler 하나가 프로파일을 따로 둔 여러 이름을 맡을 수 있습니다. 리소스 점수를
      `MostAllocated`로 매기는 프로파일 `packer`를 추가합니다.
  answer:
    en: >-
      Bin-packing fills the fullest node first, so that an autoscaler can remove the empty ones. `web` still goes to
      `empty`.
    ko: >-
      빈 패킹은 가장 많이 찬 노드부터 채워서 오토스케일러가 빈 노드를 없앨 수 있게 합니다. `web`은 여전히
      `empty`로 갑니다.
  configuration:
    profiles:
    - schedulerName: default-scheduler
    - schedulerName: packer
      pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]
  pod: job
  view: scores
  expect: {job: {lands: [busy]}, web: {lands: [empty]}}
- text:
    en: >-
      A profile can also turn plugins off. With no score plugin at all, every node that fits ties. Try the sliders on
      `web` to see what each weight does.
    ko: >-
      프로파일에서 플러그인을 끌 수도 있습니다. 점수 플러그인이 하나도 없으면 적합한 노드는 모두 동점입니다. `web`에서
      슬라이더를 움직여 가중치의 효과를 확인해 보세요.
  configuration:
    profiles:
    - schedulerName: default-scheduler
    - {schedulerName: packer, plugins: {score: {disabled: [{name: "*"}]}}}
  pod: web
  view: scores
  expect: {job: {lands: [busy, empty]}}
