"""SigLIP's two towers (Zhai et al., arXiv 2303.15343) as ONNX graphs, made from its published weights."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]
Tower = Literal["vision_model", "text_model"]

LAYERS, HEADS = 12, 12
EPSILON = 1e-6
# Weights take 7 bits of their 8: without VNNI, a processor adds two products in 16 bits, which 8 would overflow.
MAX_WEIGHT = 63
_CONTRIB = "com.microsoft"  # ONNX Runtime's fused operators.
_OPSETS = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]


def export_tower(tower: Tower, weight: Callable[[str], Floats], quantised: bool) -> bytes:
    """Return the ONNX model of one tower, from `input` (one picture's patches, or one text's tokens) to its embedding.

    The vision tower has a second output, the mean of the patches at its middle layer. A quantised model multiplies
    in 8-bit integers, which takes a CPU a third of the time.
    """
    graph = _Graph(lambda name: weight(f"{tower}.{name}"), quantised)
    names, kind = (graph.vision(), TensorProto.FLOAT) if tower == "vision_model" else (graph.text(), TensorProto.INT64)
    inputs = [helper.make_tensor_value_info("input", kind, None)]
    outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
    body = helper.make_graph(graph.nodes, tower, inputs, outputs, graph.constants)
    return bytes(helper.make_model(body, opset_imports=_OPSETS, ir_version=10).SerializeToString())


class _Graph:
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, weight: Callable[[str], Floats], quantised: bool) -> None:
        self._weight, self._quantised = weight, quantised
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def vision(self) -> list[str]:
        layers = self._encoder(self._linear("embeddings.patch_embedding", "input"))
        middle = self._norm(f"encoder.layers.{LAYERS // 2}.layer_norm1", layers[LAYERS // 2])
        tokens = self._norm("post_layernorm", layers[-1])
        # One learnt query attends to all the patches.
        weights, biases = (np.split(self._weight(f"head.attention.in_proj_{part}"), 3) for part in ("weight", "bias"))
        inputs = map(self._affine, (self._constant(self._weight("head.probe")), tokens, tokens), weights, biases)
        pooled = self._linear("head.attention.out_proj", self._attend(*inputs))
        output = self._node("Add", pooled, self._mlp("head.mlp", self._norm("head.layernorm", pooled), self._linear))
        return [output, self._node("ReduceMean", middle, np.array([1]))]

    def text(self) -> list[str]:
        table = self._weight("embeddings.token_embedding.weight").astype(np.float16)
        tokens = self._encoder(self._node("Cast", self._node("Gather", table, "input"), to=TensorProto.FLOAT))[-1]
        last = self._node("Gather", tokens, np.array(-1), axis=1)
        return [self._linear("head", self._norm("final_layer_norm", last))]

    def _encoder(self, tokens: str) -> list[str]:
        """The tokens before the first layer, and after each."""
        linear = self._integer_linear if self._quantised else self._linear
        states = [tokens := self._node("Add", tokens, self._weight("embeddings.position_embedding.weight"))]
        for number in range(LAYERS):
            layer = f"encoder.layers.{number}"
            normed = self._norm(f"{layer}.layer_norm1", tokens)
            attended = self._attend(*(linear(f"{layer}.self_attn.{part}_proj", normed) for part in "qkv"))
            tokens = self._node("Add", tokens, linear(f"{layer}.self_attn.out_proj", attended))
            normed = self._norm(f"{layer}.layer_norm2", tokens)
            states.append(tokens := self._node("Add", tokens, self._mlp(f"{layer}.mlp", normed, linear)))
        return states

    def _attend(self, *queries_keys_values: str) -> str:
        return self._node("MultiHeadAttention", *queries_keys_values, domain=_CONTRIB, num_heads=HEADS)

    def _mlp(self, name: str, tokens: str, linear: Callable[[str, str], str]) -> str:
        return linear(f"{name}.fc2", self._node("FastGelu", linear(f"{name}.fc1", tokens), domain=_CONTRIB))

    def _norm(self, name: str, tokens: str) -> str:
        return self._node("LayerNormalization", tokens, *self._parameters(name), epsilon=EPSILON)

    def _linear(self, name: str, tokens: str) -> str:
        return self._affine(tokens, *self._parameters(name))

    def _affine(self, tokens: str, weight: Floats, bias: Floats) -> str:
        return self._node("Add", self._node("MatMul", tokens, weight.reshape(len(weight), -1).T), bias)

    def _integer_linear(self, name: str, tokens: str) -> str:
        """Each token is scaled on its own, since a few are far larger than the rest and would take all the bits."""
        weight, bias = self._parameters(name)
        steps = np.abs(weight).max(axis=1) / MAX_WEIGHT
        integers = np.round(weight.T / steps).astype(np.int8)
        sizes = self._node("ReduceMax", self._node("Abs", tokens), np.array([-1]))
        product = self._node(
            "DynamicQuantizeMatMul", self._node("Div", tokens, sizes), integers, steps, domain=_CONTRIB
        )
        return self._node("Add", self._node("Mul", product, sizes), bias)

    def _parameters(self, name: str) -> tuple[Floats, Floats]:
        return self._weight(f"{name}.weight"), self._weight(f"{name}.bias")

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(array, name))
        return name
