"""Homework 5: choosing a model on real data."""
