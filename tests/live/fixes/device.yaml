# Devices: another workload has the only device.
{kind: Node, metadata: {name: a}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a}
spec: {driver: gpu.example.com, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
---
{kind: Deployment, metadata: {name: other}, spec: {template: {spec: {resourceClaims: [{name: gpu, resourceClaimName: first}]}}}}
---
{kind: Deployment, metadata: {name: subject}, spec: {template: {spec: {resourceClaims: [{name: gpu, resourceClaimName: second}]}}}}
