"""Placing cameras. An azimuth is where the camera stands, in degrees from south towards east."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blockjudge.builds.build import Mask
from blockjudge.capture.caster import Camera
from blockjudge.capture.caster.vectors import Vector

Points = NDArray[np.float64]
FILL = 0.92  # The share of the picture's width or height that the subject takes up.
_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T


def camera_at(eye: ArrayLike, azimuth: float, elevation: float, field: float, size: int) -> Camera:
    """Return a camera at `eye` that looks down by `elevation` degrees, with a field of view of `field` degrees."""
    around, above = math.radians(azimuth), math.radians(elevation)
    forward = -np.array([math.sin(around) * math.cos(above), math.sin(above), math.cos(around) * math.cos(above)])
    right = np.array([math.cos(around), 0, -math.sin(around)])
    pixel = 2 * math.tan(math.radians(field) / 2) / size
    return Camera(vector(eye), vector(forward), vector(right), vector(np.cross(right, forward)), pixel, size)


def fit_camera(points: Points, azimuth: float, elevation: float, field: float, size: int, fill: float = FILL) -> Camera:
    """Return the nearest camera that shows every point, with the points centred."""
    camera = camera_at((0, 0, 0), azimuth, elevation, field, size)
    axes = np.array([camera.right, camera.up, camera.forward])
    seen = np.einsum("ax,px->ap", axes, points)
    sideways, depth = seen[:2], seen[2]
    slope = fill * math.tan(math.radians(field) / 2)
    # A point is in view if it lies within four sloping planes, so each plane rests on its outermost point.
    high, low = (sideways - slope * depth).max(axis=1), (sideways + slope * depth).min(axis=1)
    back = ((high - low) / (2 * slope)).max()
    # The planes meet sooner one way than the other. The slack is shared evenly as the eye sees it.
    middle = (high + low) / 2
    for _ in range(4):
        slopes = (sideways - middle[:, None]) / (depth + back)
        middle += (slopes.max(axis=1) + slopes.min(axis=1)) / 2 * (depth.min() + back)
    return camera._replace(eye=vector(np.array([*middle, -back]) @ axes))


def outline(cells: Mask) -> Points:
    """Return points with the same convex hull as the cells: the corners of each row's first and last cell."""
    x, y = np.nonzero(cells.any(axis=2))
    first, last = cells.argmax(axis=2)[x, y], cells.shape[2] - 1 - cells[:, :, ::-1].argmax(axis=2)[x, y]
    return corners(np.concatenate([np.column_stack([x, y, first]), np.column_stack([x, y, last])]))


def corners(cells: ArrayLike) -> Points:
    return np.asarray(np.reshape(cells, (-1, 1, 3)) + _CORNERS, np.float64).reshape(-1, 3)


def vector(values: ArrayLike) -> Vector:
    x, y, z = np.asarray(values, np.float64).tolist()
    return x, y, z
