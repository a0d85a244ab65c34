"""Usage: to_gguf.py REPOSITORY FILE

Downloads a SmolLM2 model from Hugging Face and writes it as 16-bit GGUF. llama.cpp's own converter needs PyTorch and
is not in its conda package; this needs only numpy.
"""
import json
import sys

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

repository, output = sys.argv[1:]


def read_json(name):
    with open(hf_hub_download(repository, name), encoding="utf-8") as file:
        return json.load(file)


def tensors():
    data = np.memmap(hf_hub_download(repository, "model.safetensors"), np.uint8, "r")
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(bytes(data[8:start]))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}, not BF16")
        begin, end = entry["data_offsets"]
        halves = data[start + begin : start + end].view(np.uint16)
        yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleave(weights, heads):
    """Transformers keeps each head's rotary halves apart, and llama.cpp pairs them."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


config, tokenizer = read_json("config.json"), read_json("tokenizer.json")
heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
writer = gguf.GGUFWriter(output, "llama")
writer.add_name(repository)
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(shared_heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
writer.add_token_merges(tokenizer["model"]["merges"])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)
writer.add_chat_template(read_json("tokenizer_config.json")["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, weights in tensors():
    if name.endswith("q_proj.weight"):
        weights = interleave(weights, heads)
    if name.endswith("k_proj.weight"):
        weights = interleave(weights, shared_heads)
    writer.add_tensor(names.get_name(name, [".weight"]), weights.astype(np.float16) if weights.ndim > 1 else weights)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
