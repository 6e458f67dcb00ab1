# An `All` alternative that is not the first gets one device, and the rest by the first alternative's rules.
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: any}
spec: {}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: small}
spec: {selectors: [{cel: {expression: 'device.attributes["gpu.example.com"].model == "small"'}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: large}
spec: {selectors: [{cel: {expression: 'device.attributes["gpu.example.com"].model == "large"'}}]}
---
apiVersion: v1
kind: Node
metadata: {name: small0-large1, labels: {kubernetes.io/hostname: small0-large1}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small0-large1}
spec:
  driver: gpu.example.com
  nodeName: small0-large1
  pool: {name: small0-large1, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: large-0, attributes: {model: {string: large}}}
---
apiVersion: v1
kind: Node
metadata: {name: small0-large2, labels: {kubernetes.io/hostname: small0-large2}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small0-large2}
spec:
  driver: gpu.example.com
  nodeName: small0-large2
  pool: {name: small0-large2, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: large-0, attributes: {model: {string: large}}}
  - {name: large-1, attributes: {model: {string: large}}}
---
apiVersion: v1
kind: Node
metadata: {name: small1-large1, labels: {kubernetes.io/hostname: small1-large1}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small1-large1}
spec:
  driver: gpu.example.com
  nodeName: small1-large1
  pool: {name: small1-large1, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: small-0, attributes: {model: {string: small}}}
  - {name: large-0, attributes: {model: {string: large}}}
---
apiVersion: v1
kind: Node
metadata: {name: small1-large2, labels: {kubernetes.io/hostname: small1-large2}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small1-large2}
spec:
  driver: gpu.example.com
  nodeName: small1-large2
  pool: {name: small1-large2, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: small-0, attributes: {model: {string: small}}}
  - {name: large-0, attributes: {model: {string: large}}}
  - {name: large-1, attributes: {model: {string: large}}}
---
apiVersion: v1
kind: Node
metadata: {name: small2-large0, labels: {kubernetes.io/hostname: small2-large0}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small2-large0}
spec:
  driver: gpu.example.com
  nodeName: small2-large0
  pool: {name: small2-large0, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: small-0, attributes: {model: {string: small}}}
  - {name: small-1, attributes: {model: {string: small}}}
---
apiVersion: v1
kind: Node
metadata: {name: small2-large1, labels: {kubernetes.io/hostname: small2-large1}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "20"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small2-large1}
spec:
  driver: gpu.example.com
  nodeName: small2-large1
  pool: {name: small2-large1, generation: 1, resourceSliceCount: 1}
  devices:
  - {name: small-0, attributes: {model: {string: small}}}
  - {name: small-1, attributes: {model: {string: small}}}
  - {name: large-0, attributes: {model: {string: large}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first-matches-none}
spec:
  devices:
    requests:
    - name: gpu
      firstAvailable:
      - {name: first, deviceClassName: small, allocationMode: All}
      - {name: second, deviceClassName: large, allocationMode: All}
---
apiVersion: v1
kind: Pod
metadata: {name: first-matches-none}
spec:
  containers: [{name: app, image: app}]
  resourceClaims: [{name: gpu, resourceClaimName: first-matches-none}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first-wants-three}
spec:
  devices:
    requests:
    - name: gpu
      firstAvailable:
      - {name: first, deviceClassName: any, count: 3}
      - {name: second, deviceClassName: large, allocationMode: All}
---
apiVersion: v1
kind: Pod
metadata: {name: first-wants-three}
spec:
  containers: [{name: app, image: app}]
  resourceClaims: [{name: gpu, resourceClaimName: first-wants-three}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first-wants-two}
spec:
  devices:
    requests:
    - name: gpu
      firstAvailable:
      - {name: first, deviceClassName: small, count: 2}
      - {name: second, deviceClassName: large, allocationMode: All}
---
apiVersion: v1
kind: Pod
metadata: {name: first-wants-two}
spec:
  containers: [{name: app, image: app}]
  resourceClaims: [{name: gpu, resourceClaimName: first-wants-two}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: leaves-one-over}
spec:
  devices:
    requests:
    - name: gpu
      firstAvailable:
      - {name: first, deviceClassName: small, count: 1}
      - {name: second, deviceClassName: large, allocationMode: All}
    - {name: after, exactly: {deviceClassName: large}}
---
apiVersion: v1
kind: Pod
metadata: {name: leaves-one-over}
spec:
  containers: [{name: app, image: app}]
  resourceClaims: [{name: gpu, resourceClaimName: leaves-one-over}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first-is-taken}
spec:
  devices:
    requests:
    - {name: before, exactly: {deviceClassName: small}}
    - name: gpu
      firstAvailable:
      - {name: first, deviceClassName: any, allocationMode: All}
      - {name: second, deviceClassName: large, allocationMode: All}
---
apiVersion: v1
kind: Pod
metadata: {name: first-is-taken}
spec:
  containers: [{name: app, image: app}]
  resourceClaims: [{name: gpu, resourceClaimName: first-is-taken}]
