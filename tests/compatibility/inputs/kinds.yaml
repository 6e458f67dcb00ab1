# With samples/1-shop.yaml, this has every kind and every annotation that a snapshot keeps.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: schedscope-snapshot}
  data:
    formatVersion: "1"
    kubeVersion: 1.34.3
    moment: "2026-03-02T09:00:00Z"
    collectedKinds: |
      Namespace
      PriorityClass
      RuntimeClass
      LimitRange
      ResourceQuota
      MutatingWebhookConfiguration
      ValidatingWebhookConfiguration
      Node
      StorageClass
      CSIDriver
      CSINode
      CSIStorageCapacity
      PersistentVolume
      PersistentVolumeClaim
      VolumeAttachment
      DeviceClass
      ResourceSlice
      ResourceClaimTemplate
      ResourceClaim
      Service
      PodDisruptionBudget
      Pod
      ReplicationController
      ReplicaSet
      StatefulSet
      DaemonSet
      Job
      Deployment
      CronJob
      Event
- {apiVersion: v1, kind: Namespace, metadata: {name: extra, labels: {team: extra}}}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 10m}}}
- apiVersion: v1
  kind: LimitRange
  metadata: {namespace: extra, name: defaults}
  spec: {limits: [{type: Container, defaultRequest: {cpu: 10m}, max: {cpu: "4"}}]}
- {apiVersion: v1, kind: ResourceQuota, metadata: {namespace: extra, name: quota}, spec: {hard: {pods: "50"}}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: inject}
  webhooks: &webhooks
  - name: pods.example.com
    failurePolicy: Fail
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
- {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: check}, webhooks: *webhooks}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: disks
    annotations: {storageclass.kubernetes.io/is-default-class: "true", storageclass.beta.kubernetes.io/is-default-class: "true"}
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
- {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}, spec: {storageCapacity: true}}
- apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: worker-a1, annotations: {storage.alpha.kubernetes.io/migrated-plugins: kubernetes.io/aws-ebs}}
  spec: {drivers: [{name: disk.example.com, nodeID: a1, allocatable: {count: 8}}]}
- apiVersion: storage.k8s.io/v1
  kind: CSIStorageCapacity
  metadata: {namespace: extra, name: zone-a}
  storageClassName: disks
  capacity: 100Gi
  nodeTopology: {matchLabels: {topology.kubernetes.io/zone: zone-a}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk, annotations: {pv.kubernetes.io/bound-by-controller: "yes"}}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: disks
    claimRef: {namespace: extra, name: bound}
    csi: {driver: disk.example.com, volumeHandle: disk}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    namespace: extra
    name: bound
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      volume.kubernetes.io/selected-node: worker-a1
      volume.beta.kubernetes.io/storage-class: disks
  spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  status: {phase: Bound}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: disk}
  spec: {attacher: disk.example.com, nodeName: worker-a1, source: {persistentVolumeName: disk}}
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata: {name: gpu}
  spec: {selectors: [{cel: {expression: device.driver == "gpu.example.com"}}]}
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: worker-b1}
  spec:
    driver: gpu.example.com
    nodeName: worker-b1
    pool: {name: worker-b1, generation: 1, resourceSliceCount: 1}
    devices: [{name: gpu-0, attributes: {model: {string: small}}, capacity: {memory: {value: 16Gi}}}]
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {namespace: extra, name: gpu}
  spec: &claim {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {namespace: extra, name: gpu}, spec: {spec: *claim}}
- {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {selector: {app: web}}}
- apiVersion: v1
  kind: ReplicationController
  metadata: {namespace: extra, name: legacy}
  spec:
    replicas: 0
    selector: {app: extra}
    template: &template {metadata: {labels: {app: extra}}, spec: {containers: &containers [{name: app, image: app}]}}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    namespace: extra
    name: old
    annotations: {deployment.kubernetes.io/revision: "1", deployment.kubernetes.io/desired-replicas: "0"}
  spec: {replicas: 0, selector: &selector {matchLabels: {app: extra}}, template: *template}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {namespace: extra, name: store}
  spec:
    selector: *selector
    template: *template
    volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {namespace: extra, name: agent}
  spec:
    selector: *selector
    template: {metadata: {labels: {app: extra}}, spec: {nodeSelector: {kubernetes.io/hostname: worker-c1}, containers: *containers}}
- apiVersion: batch/v1
  kind: Job
  metadata: {namespace: extra, name: render}
  spec: {template: {spec: {restartPolicy: Never, resourceClaims: [{name: gpu, resourceClaimName: gpu}], containers: *containers}}}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {namespace: extra, name: nightly}
  spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, runtimeClassName: sandbox, containers: *containers}}}}}
- apiVersion: v1
  kind: Pod
  metadata:
    namespace: extra
    name: static
    annotations: {kubernetes.io/config.mirror: a1, kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app"}
  spec: {nodeName: control-1, containers: *containers}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: extra, name: refused}
  spec: {priorityClassName: missing, containers: *containers}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: extra, name: picky, uid: picky, annotations: {training.example.com/required-pool: green}}
  spec: {schedulerName: packing, containers: *containers}
- apiVersion: v1
  kind: Pod
  metadata: {namespace: extra, name: stuck, uid: stuck, creationTimestamp: "2026-03-02T08:00:00Z"}
  spec: {nodeSelector: {pool: missing}, containers: *containers}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: "False", reason: Unschedulable, message: 0/6 nodes are available., lastTransitionTime: "2026-03-02T08:00:00Z"}
- apiVersion: v1
  kind: Event
  metadata: {namespace: extra, name: stuck.1}
  involvedObject: {kind: Pod, namespace: extra, name: stuck, uid: stuck}
  reason: FailedScheduling
  message: 0/6 nodes are available.
  lastTimestamp: "2026-03-02T08:30:00Z"
