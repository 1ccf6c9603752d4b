"""The Diffusion+BC agent: a network turns a picture into a blueprint, and a cloned policy builds it.

Start with `controller.py` for the agent, and `training.py` for how its weights are made.
"""
