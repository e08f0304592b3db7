from solver.api.base import Questions


class Games(Questions):
    pass
