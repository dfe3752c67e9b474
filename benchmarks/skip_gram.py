"""Train gensim's skip-gram: `python skip_gram.py TEXT OPTIONS OUTPUT`.

gensim has no build for our Python, so this runs in an interpreter of its own, without the project.
"""

import json
import os
import sys
import time

import numpy as np
from gensim.models import Word2Vec

if __name__ == "__main__":
    text, options, output = sys.argv[1:]
    started = time.perf_counter()
    model = Word2Vec(corpus_file=text, sg=1, workers=os.cpu_count(), seed=0, **json.loads(options))
    seconds = time.perf_counter() - started
    # One string, since an array of them would give every word the room of the longest.
    words = "\n".join(model.wv.index_to_key)
    np.savez(output, words=words, vectors=model.wv.vectors, seconds=seconds)
