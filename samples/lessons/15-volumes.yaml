apiVersion: schedscope.io/v1
kind: Lesson
title:
  en: Volumes and zones
  ko: 볼륨과 존
kubeVersion: "1.34"
cluster:
- {kind: Node, metadata: {name: a1, labels: {topology.kubernetes.io/zone: a}}}
- {kind: Node, metadata: {name: b1, labels: {topology.kubernetes.io/zone: b}}, status: {allocatable: {cpu: "16"}}}
- {kind: StorageClass, metadata: {name: eager}, provisioner: disk.example.com}
- {kind: StorageClass, metadata: {name: patient}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
- kind: PersistentVolume
  metadata: {name: disk-a}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: eager
    csi: {driver: disk.example.com, volumeHandle: disk-a}
    nodeAffinity:
      required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]}
- kind: PersistentVolumeClaim
  metadata: {name: data, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
  spec: {volumeName: disk-a, storageClassName: eager, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- kind: Pod
  metadata: {name: db}
  spec:
    volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
    containers: [{resources: {requests: {cpu: "1"}}}]
steps:
- text:
    en: >-
      `db` uses the claim `data`, which is bound to a disk in zone a. `b1` is the larger node.
    ko: >-
      `db`는 존 a의 디스크에 바인딩된 클레임 `data`를 씁니다. 더 큰 노드는 `b1`입니다.
  answer:
    en: >-
      A volume has a node affinity of its own, and the pod must follow it.
    ko: >-
      볼륨에도 자체 노드 어피니티가 있고, 파드는 이를 따라야 합니다.
  pod: db
  node: b1
  view: matrix
  expect: {db: {fits: [a1]}}
- text:
    en: >-
      We cordon `a1`, the only node of zone a.
    ko: >-
      존 a의 유일한 노드인 `a1`을 코든합니다.
  answer:
    en: >-
      The disk cannot move, so free room in another zone is of no use.
    ko: >-
      디스크는 옮길 수 없으므로 다른 존에 자리가 남아도 소용없습니다.
  edits: [cordon a1]
  pod: db
  view: why
  expect: {db: {outcome: Unschedulable}}
- text:
    en: >-
      A class with `Immediate` binding makes the disk first, in a zone that it picks without knowing the pod. Until
      then, `early` is not placed anywhere.
    ko: >-
      바인딩 모드가 `Immediate`인 클래스는 파드를 모르는 채로 존을 골라 디스크부터 만듭니다. 그때까지 `early`는
      어디에도 배치되지 않습니다.
  add:
  - kind: PersistentVolumeClaim
    metadata: {name: early}
    spec: {storageClassName: eager, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - {kind: Pod, metadata: {name: early}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: early}}]}}
  pod: early
  view: why
  expect: {early: {says: unbound immediate PersistentVolumeClaims}}
- text:
    en: >-
      The claim of `late` is not bound either, but its class has `WaitForFirstConsumer`. `a1` is still cordoned.
    ko: >-
      `late`의 클레임도 아직 바인딩되지 않았지만 클래스가 `WaitForFirstConsumer`입니다. `a1`은 여전히
      코든 상태입니다.
  answer:
    en: >-
      Now the scheduler chooses the node first. At PreBind it writes its choice on the claim, and the disk is made in
      that zone.
    ko: >-
      이번에는 스케줄러가 노드를 먼저 고릅니다. PreBind에서 고른 노드를 클레임에 기록하면 그 존에 디스크가 만들어집니다.
  add:
  - kind: PersistentVolumeClaim
    metadata: {name: late}
    spec: {storageClassName: patient, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  - {kind: Pod, metadata: {name: late}, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: late}}]}}
  pod: late
  view: pipeline
  expect: {late: {lands: [b1]}}
