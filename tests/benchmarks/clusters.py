"""K-Means and linkage, from a prepared matrix. Made-up points lie in overlapping round groups."""

from functools import partial

import numpy as np

from tests.benchmarks.case import OURS, Case, public_file


def blobs(rows, width, groups):
    rng = np.random.default_rng(rows + width)
    centres = rng.normal(scale=3, size=(groups, width))
    return centres[rng.integers(groups, size=rows)] + rng.normal(size=(rows, width))


def blobs_and_start(rows, width, k, groups):
    points = blobs(rows, width, groups)
    return points, points[:k].copy()


def label_digest(labels):
    return np.bincount(labels, weights=np.arange(len(labels)))


def our_iterations(given):
    from engine.clustering.kmeans.lloyd import iterate
    from engine.control import Control

    return lambda: iterate(*given, Control(), 1000).labels, label_digest


def scikit_iterations(algorithm, given):
    from sklearn.cluster import KMeans

    points, start = given
    model = KMeans(len(start), init=start, n_init=1, tol=0, max_iter=1000, algorithm=algorithm)
    return lambda: model.fit(points).labels_, label_digest


def faiss_iterations(given):
    """It works in single precision, and is told how many iterations are needed."""
    import faiss

    from engine.clustering.kmeans.lloyd import iterate
    from engine.control import Control

    needed = iterate(*given, Control(), 1000).iterations
    points, start = (matrix.astype(np.float32) for matrix in given)

    def run():
        model = faiss.Kmeans(
            start.shape[1], len(start), niter=needed, max_points_per_centroid=10**7
        )
        model.train(points, init_centroids=start)
        return model.assign(points)[1]

    return run, label_digest


def iteration_case(rows, width, k, family="K-Means from one start", groups=None):
    contenders = {
        OURS: our_iterations,
        "scikit-learn lloyd": partial(scikit_iterations, "lloyd"),
        "scikit-learn elkan": partial(scikit_iterations, "elkan"),
    }
    if width <= 128:  # On the widest case it ends in other clusters than scikit-learn and we do.
        contenders["faiss"] = faiss_iterations
    name = f"{family}: {rows:,} x {width}, k {k}" + (", no groups" if groups == 1 else "")
    return Case(
        name,
        partial(blobs_and_start, rows, width, k, groups or k),
        contenders,
        2,
        loose={"faiss": 0.2},
    )


def our_search(k, points):
    from engine.clustering.kmeans.search import best_fit
    from engine.control import Control

    return lambda: best_fit(points, k, 0, Control()).sse, float


def breathing_search(k, points):
    from bkmeans import BKMeans

    return lambda: BKMeans(n_clusters=k, random_state=0).fit(points).inertia_, float


def search_case(name, k):
    def points():
        path = public_file(f"clusters/{name}.csv")
        return np.loadtxt(path, delimiter=",", skiprows=1, usecols=(0, 1))

    contenders = {OURS: partial(our_search, k), "bkmeans": partial(breathing_search, k)}
    return Case(f"Default K-Means: {name}", points, contenders, 2, 1e-3)


def height_digest(heights):
    return np.sum(heights), np.max(heights)


def our_linkage(method, points):
    from engine.clustering.linkage.link import link
    from engine.control import Control

    return lambda: link(points, method, "euclidean", Control())[:, 2], height_digest


def fastcluster_linkage(method, points):
    import fastcluster

    by_matrix = method in ("complete", "average", "weighted")
    link = fastcluster.linkage if by_matrix else fastcluster.linkage_vector
    return lambda: link(points, method)[:, 2], height_digest


def spanning_tree(_, points):
    import quitefastmst

    return lambda: quitefastmst.mst_euclid(points)[0], height_digest


def linkage_case(method, rows, width, target, peer="fastcluster", groups=8):
    theirs = fastcluster_linkage if peer == "fastcluster" else spanning_tree
    contenders = {OURS: partial(our_linkage, method), peer: partial(theirs, method)}
    name = f"Linkage against {peer}: {method}, {rows:,} x {width}"
    name += ", no groups" if groups == 1 else ""
    return Case(name, partial(blobs, rows, width, groups), contenders, target)


SHAPES = [(1_000_000, 4, 8), (200_000, 16, 20), (100_000, 2, 100), (50_000, 128, 32)]
OTHER_LINKAGES = ["single", "complete", "average", "weighted", "centroid", "median"]
CASES = [
    *(iteration_case(*shape) for shape in SHAPES),
    iteration_case(20_000, 128, 32, "K-Means on wide data", groups=1),
    iteration_case(10_000, 784, 10, "K-Means on wide data"),
    search_case("a3", 50),
    search_case("birch1", 100),
    *(linkage_case("ward", *shape, 4) for shape in [(20_000, 4), (20_000, 16), (50_000, 4)]),
    linkage_case("ward", 20_000, 16, 4, groups=1),
    *(linkage_case(method, 20_000, 4, 2) for method in OTHER_LINKAGES),
    linkage_case("average", 3000, 300, 2, groups=1),
    *(linkage_case("single", 20_000, width, 1, "quitefastmst") for width in (4, 16)),
]
